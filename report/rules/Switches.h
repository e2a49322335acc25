//===--- Switches.h - The macro or flag behind a symbol ---------*- C++ -*-===//
// One header can give a link too many definitions, none, or one under another
// name, as the units set its macros. The records show only the symbols, so a
// symptom leaves a question that the evidence of one or two units answers.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_SWITCHES_H
#define ODRSCAN_REPORT_RULES_SWITCHES_H

#include "report/rules/Faults.h"
#include <map>
#include <set>

namespace odrscan::linking {

/// Adds the evidence that answers the questions of \p Found to \p Wanted.
void requestSwitches(Symptoms &Found, std::map<UnitID, std::set<Hash>> &Wanted);

/// Gives each symptom whose question has an answer its cause and its repair,
/// and makes those with one cause one fault.
void blameSwitches(const Snapshot &Index, Symptoms &Found);

} // namespace odrscan::linking

#endif

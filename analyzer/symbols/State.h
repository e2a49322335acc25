//===--- State.h - A unit's static variables --------------------*- C++ -*-===//
// The rules about state need to know of each variable whether it is set up at
// run time, and whether the unit's code uses it or may change it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_STATE_H
#define ODRSCAN_ANALYZER_SYMBOLS_STATE_H

#include "analyzer/symbols/Closure.h"
#include "analyzer/symbols/Describer.h"

namespace odrscan::symbols {

/// Fills in the Variables and Routines of \p Table.
void recordState(const Closure &Code, Files &Sources, Describer &Describe,
                 SymbolTable &Table);

} // namespace odrscan::symbols

#endif

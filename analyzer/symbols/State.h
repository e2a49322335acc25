//===--- State.h - A unit's static variables, and the calls that reach them *-
// C++ -*-===//
// The rules about state follow calls from unit to unit. Only the part of the
// call graph that can lead to a static variable is kept for them.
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

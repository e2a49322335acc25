//===--- MacroCheck.h - Did each piece preprocess alike? --------*- C++ -*-===//
// The first sharing check. It replays the unit's own steps, and compares what
// each piece would have met there with what it did meet: macro values, pragmas,
// open braces and __COUNTER__. If all agree, each piece gave the same tokens.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_MACROCHECK_H
#define ODRSCAN_ANALYZER_ENGINE_MACROCHECK_H

namespace odrscan::engine {

class OwnOrder;

/// Checks the pieces that have been read. Once the unit has \p Ended, none may
/// be missing.
void checkMacros(OwnOrder &Order, bool Ended);

} // namespace odrscan::engine

#endif

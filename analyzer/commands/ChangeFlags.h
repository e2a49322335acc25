//===--- ChangeFlags.h - The flags that settings change ---------*- C++ -*-===//
// Settings change a command before anything else reads it, so that causes quote
// the changed words, and reuse notices them.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_CHANGEFLAGS_H
#define ODRSCAN_ANALYZER_COMMANDS_CHANGEFLAGS_H

#include "analyzer/commands/Flags.h"
#include "index/Root.h"
#include "index/Settings.h"

namespace odrscan {

/// Removes whole options, with their values, from the command \p Arguments, and
/// then appends the added ones.
void changeFlags(Words &Arguments, const FlagChange &Change, const Root &Top,
                 FlagReader &Reader);

} // namespace odrscan

#endif

//===--- Translate.h - Compile commands as Clang's parses -------*- C++ -*-===//
// A build has thousands of commands but few compilers and few sets of flags.
// Each command's -D and -I are copied across here. The rest goes through
// Clang's driver, once for each distinct set.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_TRANSLATE_H
#define ODRSCAN_ANALYZER_COMMANDS_TRANSLATE_H

#include "analyzer/commands/Command.h"
#include "analyzer/commands/ParseCommand.h"
#include "index/Root.h"
#include "index/Settings.h"

namespace odrscan {

/// One for each distinct command of \p Compiles, in the order of UnitID. A
/// command that cannot be parsed yields a failed or a skipped unit, and an
/// excluded one is skipped.
std::vector<ParseCommand> translateCompiles(llvm::ArrayRef<Command> Compiles,
                                            const Root &Top,
                                            const Settings &Chosen,
                                            PathCache &Paths);

} // namespace odrscan

#endif

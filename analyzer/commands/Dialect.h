//===--- Dialect.h - Driver options as words for -cc1 -----------*- C++ -*-===//
// Only Clang's driver knows what an option comes to for a target. It runs here
// in the process and, unless it has to find headers, on an empty file system,
// so it searches for no GCC and reads no configuration.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_DIALECT_H
#define ODRSCAN_ANALYZER_COMMANDS_DIALECT_H

#include "analyzer/commands/Host.h"
#include "index/Unit.h"
#include "llvm/Support/Error.h"

namespace odrscan {

struct Dialect {
  Words Frontend;     ///< As in ParseCommand::Dialect.
  Words Preprocessor; ///< The -D, -I and -include that came from the driver.
  Words Dropped;
};

/// Translates \p Options, each the words of one option, which follow
/// \p Defaults. Options that Clang rejects are dropped. Fails if it rejects the
/// defaults.
llvm::Expected<Dialect> makeDialect(const Words &Defaults,
                                    llvm::ArrayRef<Words> Options,
                                    Language Lang);

/// The folders that Clang's own driver would search, given \p Arguments.
Words defaultFolders(const Words &Arguments, Language Lang);

/// The linker's command line that Clang's own driver would make of
/// \p Arguments. Only "ld" if it rejects them.
Words defaultLinkerLine(Words Arguments, bool CXX);

/// The value of -x for \p Lang.
inline const char *languageName(Language Lang) {
  return Lang == Language::C ? "c" : "c++";
}

} // namespace odrscan

#endif

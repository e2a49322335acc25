//===--- Flags.h - A command's words as Clang's options ---------*- C++ -*-===//
// Clang's table knows GCC's options too: which take a value, and which
// spellings mean the same. A build repeats a few hundred words, so each is
// looked up once.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_FLAGS_H
#define ODRSCAN_ANALYZER_COMMANDS_FLAGS_H

#include "analyzer/commands/Host.h"
#include "clang/Options/Options.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Option/Option.h"

namespace odrscan {

/// One option or input. It refers to the words that it was read from.
struct Flag {
  llvm::opt::Option Option; ///< Never an alias.
  llvm::ArrayRef<std::string> Spelling;
  llvm::StringRef Value; ///< All that follows the option's name.

  template <typename... Options> bool is(Options... IDs) const {
    return ((Option.getID() == IDs) || ...);
  }

  template <typename... Options> bool isInGroup(Options... Groups) const {
    return (Option.matches(Groups) || ...);
  }

  /// Whether its name, less the dash, begins with one of \p Starts.
  bool isOfFamily(std::initializer_list<llvm::StringRef> Starts) const {
    return llvm::any_of(Starts,
                        [Name = Option.getName()](llvm::StringRef Start) {
                          return Name.starts_with(Start);
                        });
  }
};

class FlagReader {
public:
  /// \p Visibility selects the driver's options or those of -cc1.
  explicit FlagReader(clang::options::ClangVisibility Visibility)
      : Visibility(Visibility) {}

  /// Fails if the last option lacks its value.
  llvm::Expected<std::vector<Flag>> read(llvm::ArrayRef<std::string> Arguments);

private:
  struct Shape {
    unsigned ID = clang::options::OPT_UNKNOWN;
    size_t Length = 1;     ///< In words.
    size_t NameLength = 0; ///< In bytes of the first word.
  };
  Shape shapeOf(const std::string &Word);

  clang::options::ClangVisibility Visibility;
  llvm::StringMap<Shape> Shapes;
};

} // namespace odrscan

#endif

//===--- Source.h - What a compile command compiles -------------*- C++ -*-===//
// The language of a source follows from -x, its extension and the driver's
// name, as it does for GCC.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_COMMANDS_SOURCE_H
#define ODRSCAN_ANALYZER_COMMANDS_SOURCE_H

#include "analyzer/commands/Command.h"
#include "analyzer/commands/Flags.h"
#include "index/Unit.h"

namespace odrscan {

struct SourceKind {
  Language Lang = Language::Other;
  bool Header = false;
  bool Module = false; ///< A C++20 module interface.
  /// For Language::Other: "assembly". Empty if it is no source at all.
  std::string Name;

  bool isSource() const { return Lang != Language::Other || !Name.empty(); }
};

/// \p Explicit is the value of the last -x before \p File, or empty.
SourceKind classifySource(llvm::StringRef File, llvm::StringRef Explicit,
                          llvm::StringRef Program);

/// The kind of the file that \p Run compiles.
SourceKind sourceOf(const Command &Run, llvm::ArrayRef<Flag> Flags);

/// The path of what \p Run writes for its file.
std::string outputOf(const Command &Run, llvm::ArrayRef<Flag> Flags,
                     PathCache &Paths);

/// The name of the temporary object for \p Source in a command that compiles it
/// and links \p Output.
std::string objectInLink(llvm::StringRef Output, llvm::StringRef Source);

} // namespace odrscan

#endif

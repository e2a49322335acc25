//===--- Frontend.h - Clang's preprocessor, set up for a unit ---*- C++ -*-===//
// A lone parse gives Clang the whole command. A shared one starts with the
// dialect alone, and is then fed the macros, headers and source as text, so
// that each forked process can go on in its own way.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_FRONTEND_H
#define ODRSCAN_ANALYZER_ENGINE_FRONTEND_H

#include "analyzer/commands/ParseCommand.h"
#include "analyzer/engine/Outline.h"
#include "analyzer/record/Files.h"
#include "llvm/Support/Error.h"
#include <memory>

namespace clang {
class ASTContext;
class CompilerInstance;
class Preprocessor;
} // namespace clang

namespace odrscan::engine {

/// The files that a process has looked at, for the units of one toolchain.
struct FileCache {
  FileCache(const Root &Top, const ToolchainHeaders &Toolchain);
  FileCache(const FileCache &) = delete;
  FileCache &operator=(const FileCache &) = delete;
  ~FileCache();

  llvm::IntrusiveRefCntPtr<clang::FileManager> Manager;
  FileCatalog Catalog;
};

class Frontend {
public:
  enum class Input : uint8_t {
    /// The unit's source, with its command's macros and forced includes.
    Whole,
    /// A lone ";".
    Fed,
  };

  static llvm::Expected<std::unique_ptr<Frontend>>
  create(const ParseCommand &Command, Input Mode, FileCache &Cache);
  ~Frontend();

  clang::CompilerInstance &compiler() { return *Compiler; }
  clang::Preprocessor &preprocessor();
  /// Once a Parse has been made.
  clang::ASTContext &context();
  Files &files() { return *Sources; }

  /// The first error with its place, or empty.
  const std::string &error() const;

  /// Clang drops an attribute that comes after its entity's definition, and
  /// leaves no trace in the AST. Each range goes from such a definition to the
  /// attribute.
  llvm::ArrayRef<clang::SourceRange> lateAttributes() const;

  /// What Input::Fed left out of the command. Nothing if that cannot be fed.
  const std::optional<Prologue> &prologue() const { return Withheld; }

  /// Makes \p Macros and \p Text the next to be read, as if they were included
  /// at \p From. Returns the location of their end.
  clang::SourceLocation feed(llvm::ArrayRef<CommandMacro> Macros,
                             llvm::StringRef Text, clang::SourceLocation From);
  /// The same, followed by the file \p Path. Returns whether that can be read.
  bool feedUnit(llvm::StringRef Path, llvm::ArrayRef<CommandMacro> Macros,
                llvm::StringRef Text, clang::SourceLocation From);

  /// Looks for headers where \p Command does, from now on.
  llvm::Error searchLike(const ParseCommand &Command);

private:
  class Messages;

  Frontend();

  std::unique_ptr<Messages> Errors;
  std::unique_ptr<clang::CompilerInstance> Compiler;
  std::unique_ptr<Files> Sources;
  std::optional<Prologue> Withheld;
};

} // namespace odrscan::engine

#endif

//===--- Trace.h - The pieces that a preprocessor has read ------*- C++ -*-===//
// For each piece of text, in the order of reading: which macros it read before
// it changed them, what it changed, and what surrounded it. Every identifier
// counts as a read, whether it is a macro at that point or not.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_TRACE_H
#define ODRSCAN_ANALYZER_ENGINE_TRACE_H

#include "analyzer/engine/Outline.h"
#include "analyzer/engine/TextState.h"
#include "analyzer/record/Files.h"
#include "llvm/ADT/SetVector.h"
#include <deque>

namespace clang {
class MacroInfo;
class Preprocessor;
} // namespace clang

namespace odrscan::engine {

using PieceID = uint32_t;

struct MacroRead {
  const clang::IdentifierInfo *Identifier = nullptr;
  Hash Name = 0;
  Hash Value = 0;
};

/// Whose text asked for the instantiations that a piece stands for.
enum class Deferral : uint8_t { None, Headers, Library };

struct Piece : Step {
  uint32_t Inclusion = 0;
  std::vector<MacroRead> Reads;
  Hash StartState = TextState::Neutral;
  Hash EndState = TextState::Neutral;
  /// The values that it drew from __COUNTER__.
  uint32_t CounterStart = 0;
  uint32_t CounterEnd = 0;
  /// Whether it asks where it is included from, as by __INCLUDE_LEVEL__.
  bool Rooted = false;
  /// Whether it is no text, but stands for instantiations that the unit's own
  /// parse would leave to its end.
  Deferral Deferred = Deferral::None;
  /// The file that the #include at its end names, and how.
  FileKey Includes = 0;
  std::string Directive;
  bool IncludesLibrary = false;
};

/// One time that a file was entered.
struct Inclusion {
  clang::FileID ID;
  const SourceFile *File = nullptr;
  /// The piece that ends in the #include.
  std::optional<PieceID> From;
  /// Whether the file had not been entered before.
  bool First = false;
  /// Its pieces, each with the offset at which it starts.
  llvm::SmallVector<std::pair<uint32_t, PieceID>, 4> Pieces;
};

class Trace {
public:
  /// Logs the reads of the names in \p Watched. Without it, logs every read by
  /// the project, and the toolchain's reads of the project's macros.
  Trace(clang::Preprocessor &PP, Files &Sources, const MacroNames *Watched);

  /// Takes every token, those inside directives and macro arguments too.
  /// Returns whether this one goes to the parser.
  bool see(const clang::Token &Next);

  /// Counts \p Name as read if the project or the command has defined it.
  void readIfDefined(Hash Name);

  /// Gives a key to each piece that lacks one. A piece of a guarded file has
  /// the same key wherever that is included, and any other goes with its
  /// includer.
  void assignKeys(const llvm::DenseSet<FileKey> &Guarded);

  /// Starts a piece for deferred instantiations.
  PieceID addDeferred(Deferral Kind);

  /// Clang's own keywords that the project asks about, as by __has_builtin.
  llvm::ArrayRef<const clang::IdentifierInfo *> testedKeywords() const {
    return TestedKeywords.getArrayRef();
  }
  const std::deque<Piece> &pieces() const { return Pieces; }
  const std::vector<Inclusion> &inclusions() const { return Inclusions; }
  const SourceFile &fileOf(PieceID ID) const {
    return *Inclusions[Pieces[ID].Inclusion].File;
  }
  /// For a header of the toolchain, its first piece. Piece 0 for no text.
  PieceID pieceAt(clang::SourceLocation At) const;

private:
  class Callbacks;
  struct Macro : MacroValue {
    /// The last piece that read or changed it.
    std::optional<PieceID> LastPiece;
  };

  void enter(clang::FileID File);
  void startPiece(uint32_t Index, uint32_t Offset);
  void read(const clang::IdentifierInfo *Identifier);
  void noteRead(const clang::IdentifierInfo *Identifier, Hash Name);
  void change(const clang::IdentifierInfo *Identifier,
              const clang::MacroInfo *Definition);
  void seeInDirective(const clang::Token &Next);
  void endPragma();

  clang::Preprocessor &PP;
  Files &Sources;
  const MacroNames *Watched;
  std::deque<Piece> Pieces;
  std::vector<Inclusion> Inclusions;
  llvm::DenseMap<clang::FileID, uint32_t> InclusionOf;
  llvm::DenseMap<FileKey, PieceID> FirstPieceOf;
  llvm::DenseMap<Hash, Macro> Macros;
  llvm::SetVector<const clang::IdentifierInfo *> TestedKeywords;
  TextState State;
  Piece *Current = nullptr;
  PieceID Keyed = 0;
  unsigned ParserTokens = 0;
  /// In a #define or #undef, whose words read nothing.
  bool Defining = false;
  /// The next identifier may be the argument of a built-in macro.
  bool Asking = false;
  std::optional<llvm::SmallVector<llvm::StringRef>> Pragma;
};

} // namespace odrscan::engine

#endif

//===--- PreprocessorLog.h - What the preprocessor did ----------*- C++ -*-===//
// Files, macros and conditions go straight into the unit's context. Expansions
// are too many to store, so they are kept here until the parse has ended and
// the few that made a disputed definition are known.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_PREPROCESSORLOG_H
#define ODRSCAN_ANALYZER_EVIDENCE_PREPROCESSORLOG_H

#include "analyzer/evidence/ContextBuilder.h"
#include "clang/Lex/PPCallbacks.h"
#include "clang/Lex/Token.h"
#include "llvm/ADT/SmallVector.h"
#include <deque>

namespace clang {
class Preprocessor;
} // namespace clang

namespace odrscan {

/// One use of a macro.
struct Expansion {
  llvm::StringRef Name;
  clang::SourceRange Range; ///< From its name to its last parenthesis.
  /// Whether the project uses a function-like macro of the toolchain here.
  bool CallsToolchain = false;
  /// If so, the unexpanded tokens of each argument.
  std::vector<std::vector<clang::Token>> Arguments;
};

using Makers = llvm::SmallVector<const Expansion *, 4>;

class PreprocessorLog : public clang::PPCallbacks {
public:
  PreprocessorLog(clang::Preprocessor &PP, Files &Places);

  ContextBuilder &builder() { return Builder; }
  const clang::Preprocessor &preprocessor() const { return PP; }

  /// The expansion of the macro whose name is at \p At, or null.
  const Expansion *expansionAt(clang::SourceLocation At) const {
    return ByName.lookup(At);
  }
  /// The expansions that made or passed on the token at \p At, outermost first.
  Makers makersOf(clang::SourceLocation At);
  /// The names of the macros expanded from \p Begin to the end of \p EndLine.
  std::vector<TextID> macrosIn(Spot Begin, uint32_t EndLine);
  /// What stands for the #embed at \p At, or nothing.
  std::string embedAt(clang::SourceLocation At) const {
    return Embeds.lookup(At);
  }
  /// The #pragma pack in force at \p At.
  Spot packingAt(clang::SourceLocation At) const;

  void LexedFileChanged(clang::FileID File, LexedFileChangeReason Reason,
                        clang::SrcMgr::CharacteristicKind, clang::FileID,
                        clang::SourceLocation) override;
  void
  EmbedDirective(clang::SourceLocation At, llvm::StringRef, bool,
                 clang::OptionalFileEntryRef File,
                 const clang::LexEmbedParametersResult &Parameters) override;
  void MacroDefined(const clang::Token &Name,
                    const clang::MacroDirective *Directive) override;
  void MacroUndefined(const clang::Token &Name, const clang::MacroDefinition &,
                      const clang::MacroDirective *) override;
  void MacroExpands(const clang::Token &Name,
                    const clang::MacroDefinition &Macro,
                    clang::SourceRange Range,
                    const clang::MacroArgs *Arguments) override;
  void Defined(const clang::Token &Name, const clang::MacroDefinition &,
               clang::SourceRange) override;
  void If(clang::SourceLocation At, clang::SourceRange Range,
          ConditionValueKind Value) override;
  void Elif(clang::SourceLocation At, clang::SourceRange Range,
            ConditionValueKind Value, clang::SourceLocation IfAt) override;
  void Ifdef(clang::SourceLocation At, const clang::Token &Name,
             const clang::MacroDefinition &Macro) override;
  void Ifndef(clang::SourceLocation At, const clang::Token &Name,
              const clang::MacroDefinition &Macro) override;
  using clang::PPCallbacks::Elifdef;
  void Elifdef(clang::SourceLocation At, const clang::Token &Name,
               const clang::MacroDefinition &Macro) override;
  using clang::PPCallbacks::Elifndef;
  void Elifndef(clang::SourceLocation At, const clang::Token &Name,
                const clang::MacroDefinition &Macro) override;
  void Endif(clang::SourceLocation At, clang::SourceLocation) override;
  void SourceRangeSkipped(clang::SourceRange Range,
                          clang::SourceLocation EndAt) override;
  void PragmaDirective(clang::SourceLocation At,
                       clang::PragmaIntroducerKind) override;

private:
  TextID nameOf(const clang::Token &Name);
  void addCondition(clang::SourceLocation At, bool Holds);
  void pushMacro(TextID Name);
  void popMacro(TextID Name, clang::SourceLocation At);
  void changePacking(clang::SourceLocation At, llvm::StringRef Arguments);

  clang::Preprocessor &PP;
  ContextBuilder Builder;
  std::deque<Expansion> Expansions;
  llvm::DenseMap<clang::SourceLocation, const Expansion *> ByName;
  llvm::DenseMap<clang::FileID, Makers> KnownMakers;
  llvm::DenseMap<clang::SourceLocation, std::string> Embeds;
  std::multimap<Spot, llvm::StringRef> NamesByLine;
  /// What the condition that is being evaluated has read so far.
  Condition Pending;
  /// For each open #if, the positions of its conditions in the context.
  std::vector<std::vector<size_t>> OpenGroups;
  llvm::DenseMap<TextID, llvm::SmallVector<MacroChange, 1>> PushedMacros;
  std::vector<Spot> PushedPackings;
  /// After each #pragma pack, the one that is in force.
  std::vector<std::pair<clang::SourceLocation, Spot>> Packings;
};

} // namespace odrscan

#endif

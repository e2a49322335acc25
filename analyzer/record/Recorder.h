//===--- Recorder.h - Turn an AST into records ------------------*- C++ -*-===//
// Each definition is summarized once, in the process that parsed it. Which
// instances a unit needs, and what it uses, is worked out from the summaries
// when the unit ends.
//
// Records hold only what is fixed once a definition is parsed, and only the
// instances that the project's code asks for. They are then the same whenever
// a summary is made, and whatever Clang instantiated in passing.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_RECORDER_H
#define ODRSCAN_ANALYZER_RECORD_RECORDER_H

#include "analyzer/record/Fact.h"
#include "analyzer/record/Files.h"
#include "index/Definition.h"
#include "index/Unit.h"
#include <functional>
#include <memory>
#include <optional>

namespace clang {
class ASTConsumer;
class ASTContext;
class CodeGenOptions;
class FunctionDecl;
} // namespace clang

namespace odrscan {

class TokenLog;
class TypeParts;

/// What stands behind a recorded definition.
struct Recorded {
  /// The definition itself: for a template, the class, function, variable or
  /// alias inside it, and for a default member initializer, the field.
  const clang::NamedDecl *Decl = nullptr;
  Definition Def;
  /// The mangled name, or empty for what has none.
  std::string Symbol;
  /// Where the parser saw each token that Def.Tokens covers. The text of one is
  /// at its spelling location.
  std::vector<clang::SourceLocation> Tokens;
  std::vector<Fact> Facts; ///< What Def.Meaning covers.
};

class Recorder {
public:
  Recorder(clang::ASTContext &Context, Files &Sources, TokenLog &Tokens,
           const clang::CodeGenOptions &Options, bool NoImplicitTemplates);
  ~Recorder();

  /// Must be given to Sema.
  clang::ASTConsumer &consumer();

  TypeParts &typeParts();

  /// Shows \p Observer each instance as it is summarized.
  void observe(std::function<void(const clang::NamedDecl *)> Observer);

  /// Summarizes what has been parsed so far, ahead of a fork. \p Instances are
  /// the functions that were instantiated since the last call.
  void digest(llvm::ArrayRef<const clang::FunctionDecl *> Instances);

  /// Call it once, after the end of a translation unit that has no errors.
  UnitRecords finish();

  /// After finish(): the declaration behind everything that the unit's code
  /// emits or refers to.
  llvm::ArrayRef<const clang::NamedDecl *> linked() const;

  /// After finish() in a parse without digest(): the unit's definition of \p
  /// Key.
  std::optional<Recorded> find(Hash Key);

  /// The key of the entity that \p D declares, whether it is recorded or not.
  Hash keyOf(const clang::NamedDecl *D);

private:
  struct State;
  std::unique_ptr<State> Self;
};

} // namespace odrscan

#endif

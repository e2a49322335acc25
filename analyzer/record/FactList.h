//===--- FactList.h - Which facts count, and their hash ---------*- C++ -*-===//
// The walk over a definition shows every name, type and value to this list,
// which keeps those that two units must agree on.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_FACTLIST_H
#define ODRSCAN_ANALYZER_RECORD_FACTLIST_H

#include "analyzer/record/Constants.h"
#include "analyzer/record/Fact.h"
#include "analyzer/record/Files.h"
#include "analyzer/record/Identity.h"
#include "llvm/Support/SaveAndRestore.h"
#include <vector>

namespace odrscan {

class FactList {
public:
  /// If \p Kept is given, it receives the facts themselves.
  FactList(clang::ASTContext &Context, Files &Sources, Identity &Names,
           Constants &Values, std::vector<Fact> *Kept)
      : Context(Context), Sources(Sources), Names(Names), Values(Values),
        Kept(Kept) {}

  Hash hash() const { return State; }

  /// Drops all facts while the result lives: those of text that is another
  /// entity's, or is summed up already.
  [[nodiscard]] llvm::SaveAndRestore<bool> mute(bool Condition = true) {
    return {Muted, Muted || Condition};
  }

  /// \p Rewritten is the comparison that the compiler turned into this call.
  void addCallee(const clang::FunctionDecl *Function, clang::SourceLocation At,
                 const clang::CXXRewrittenBinaryOperator *Rewritten = nullptr);
  void addVariable(const clang::VarDecl *Variable, clang::SourceLocation At,
                   bool ValueOnly);
  void addMember(const clang::FieldDecl *Field, clang::SourceLocation At);
  void addEnumerator(const clang::EnumConstantDecl *Enumerator,
                     clang::SourceLocation At);
  void addDefaultArgument(const clang::CXXDefaultArgExpr *Argument);
  /// Nothing if \p Effect is empty.
  void addConversion(llvm::StringRef Effect, clang::SourceLocation At);

  void addType(clang::QualType T, clang::SourceLocation At,
               const clang::NamedDecl *Name);
  /// For a built-in type whose size a flag may change.
  void addWidth(clang::QualType T, clang::SourceLocation At);
  /// Leaves out a type that is the library's to choose.
  void addWrittenType(clang::QualType T, clang::SourceLocation At,
                      const clang::NamedDecl *Name);

  /// The value of \p E, if it is an integer constant.
  void addValue(const clang::Expr *E, const clang::NamedDecl *Subject);
  void addNumber(const llvm::APSInt &Value, clang::SourceLocation At,
                 const clang::NamedDecl *Name);

  void add(Fact Found, llvm::function_ref<std::string()> Describe);

private:
  bool isToolchains(const clang::Decl *D) {
    return Sources.inToolchain(D->getLocation());
  }
  void addConstant(const clang::VarDecl *Variable, clang::SourceLocation At);
  void addLabel(FactKind Kind, const clang::NamedDecl *D,
                clang::SourceLocation At);
  void addKnown(FactKind Kind, clang::SourceLocation At,
                const clang::NamedDecl *Target, const KnownValue &Known);

  clang::ASTContext &Context;
  Files &Sources;
  Identity &Names;
  Constants &Values;
  std::vector<Fact> *Kept;
  Hash State = 0;
  bool Muted = false;
};

} // namespace odrscan

#endif

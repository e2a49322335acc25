#include "analyzer/record/Formula.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/CharInfo.h"
#include "llvm/ADT/StringMap.h"

using namespace clang;

namespace odrscan {
namespace {

/// 0 for what is no parameter.
Hash positionOf(const NamedDecl *D) {
  if (const auto *Type = dyn_cast<TemplateTypeParmDecl>(D))
    return combine(1, Type->getDepth(), Type->getIndex());
  if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(D))
    return combine(1, Value->getDepth(), Value->getIndex());
  if (const auto *Template = dyn_cast<TemplateTemplateParmDecl>(D))
    return combine(1, Template->getDepth(), Template->getIndex());
  if (const auto *Parameter = dyn_cast<ParmVarDecl>(D))
    return combine(2, Parameter->getFunctionScopeDepth(),
                   Parameter->getFunctionScopeIndex());
  return 0;
}

class FormulaReader : public ConstDynamicRecursiveASTVisitor {
public:
  Formula read(const Expr *E, const ASTContext &Context) {
    TraverseStmt(E);
    addWords(textOf(E, Context));
    return std::move(Result);
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return add(E->getDecl());
  }
  bool VisitUnresolvedLookupExpr(const UnresolvedLookupExpr *E) override {
    return E->getNumDecls() != 1 || add(E->decls_begin()->getUnderlyingDecl());
  }
  bool VisitSizeOfPackExpr(const SizeOfPackExpr *E) override {
    return add(E->getPack());
  }
  bool VisitParmVarDecl(const ParmVarDecl *D) override { return add(D); }
  bool VisitConceptReference(const ConceptReference *Concept) override {
    return add(Concept->getNamedConcept());
  }
  bool VisitTemplateTypeParmType(const TemplateTypeParmType *T) override {
    return add(T->getDecl());
  }
  bool VisitTagType(const TagType *T) override { return add(T->getDecl()); }
  bool VisitUsingType(const UsingType *T) override {
    return add(T->getAsTagDecl());
  }
  bool TraverseTemplateName(TemplateName Name) override {
    return add(Name.getAsTemplateDecl()) &&
           ConstDynamicRecursiveASTVisitor::TraverseTemplateName(Name);
  }
  bool VisitTemplateSpecializationType(
      const TemplateSpecializationType *T) override {
    return add(T->getTemplateName().getAsTemplateDecl());
  }

private:
  /// A function is left out, since a call is resolved in each instance. The
  /// library's names are left out, since its modes move them.
  bool add(const NamedDecl *D) {
    if (!D || !D->getIdentifier())
      return true;
    if (const Hash Position = positionOf(D))
      Positions.try_emplace(D->getName(), Position);
    else if (!D->getAsFunction() && !isLocal(D) && !inLibraryNamespace(D))
      Result.Names.push_back(D);
    return true;
  }

  void addWords(StringRef Text) {
    bool IsMember = false;
    while (!(Text = Text.ltrim()).empty()) {
      StringRef Word =
          Text.take_while([](char C) { return isAsciiIdentifierContinue(C); });
      if (Word.empty())
        Word = Text.take_front(
            Text.starts_with("::") || Text.starts_with("->") ? 2 : 1);
      const Hash Position = IsMember ? 0 : Positions.lookup(Word);
      Result.Words =
          combine(Result.Words, Position ? Position : hashText(Word));
      IsMember = Word == "::" || Word == "->";
      Text = Text.drop_front(Word.size());
    }
  }

  llvm::StringMap<Hash> Positions;
  Formula Result;
};

} // namespace

Formula formulaOf(const Expr *E, const ASTContext &Context) {
  return FormulaReader().read(E, Context);
}

} // namespace odrscan

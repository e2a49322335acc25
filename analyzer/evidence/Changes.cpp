#include "analyzer/evidence/Changes.h"
#include "analyzer/record/Files.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

using namespace clang;

namespace odrscan {
namespace {

bool onlyReads(const ImplicitCastExpr &Cast) {
  const QualType Type = Cast.getType();
  return Cast.getCastKind() == CK_LValueToRValue ||
         (Cast.isGLValue() && Type.isConstQualified()) ||
         (Type->isPointerType() && Type->getPointeeType().isConstQualified());
}

class ChangeFinder : public ConstDynamicRecursiveASTVisitor {
public:
  explicit ChangeFinder(Files &Places) : Places(Places) {
    ShouldVisitTemplateInstantiations = true;
    ShouldVisitImplicitCode = true;
  }

  llvm::DenseMap<const Decl *, SourceLocation> take() {
    return std::move(Changes);
  }

  bool TraverseDecl(const Decl *D) override {
    // What a template does to its operands shows only in its instances.
    if (D == nullptr ||
        (isa<FunctionDecl, VarDecl, FieldDecl>(D) && D->isTemplated()) ||
        (!isa<TranslationUnitDecl, NamespaceDecl, LinkageSpecDecl>(D) &&
         Places.inToolchain(D->getLocation())))
      return true;
    return ConstDynamicRecursiveASTVisitor::TraverseDecl(D);
  }

  bool VisitImplicitCastExpr(const ImplicitCastExpr *Cast) override {
    if (onlyReads(*Cast))
      markRead(Cast->getSubExpr());
    return true;
  }

  bool VisitCStyleCastExpr(const CStyleCastExpr *Cast) override {
    if (Cast->getCastKind() == CK_ToVoid)
      markRead(Cast->getSubExpr());
    return true;
  }

  bool VisitCXXForRangeStmt(const CXXForRangeStmt *Loop) override {
    const QualType Item = Loop->getLoopVariable()->getType();
    if (!Item->isReferenceType() || Item->getPointeeType().isConstQualified())
      markRead(Loop->getRangeInit());
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *Name) override {
    const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
    if (Variable == nullptr || !Variable->hasGlobalStorage() ||
        Name->isNonOdrUse() != NOUR_None || Reads.contains(Name) ||
        Variable->getType().isConstant(Variable->getASTContext()))
      return true;
    const Decl *Holder = Variable->isStaticLocal()
                             ? cast<Decl>(Variable->getDeclContext())
                             : Variable;
    Changes.try_emplace(Holder->getCanonicalDecl(), Name->getLocation());
    return true;
  }

private:
  /// Follows \p E down to the variable of which it is a part.
  void markRead(const Expr *E) {
    E = E->IgnoreParenImpCasts();
    if (const auto *Member = dyn_cast<MemberExpr>(E)) {
      markRead(Member->getBase());
    } else if (const auto *Element = dyn_cast<ArraySubscriptExpr>(E)) {
      markRead(Element->getBase());
    } else if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
      markRead(Choice->getTrueExpr());
      markRead(Choice->getFalseExpr());
    } else if (const auto *Unary = dyn_cast<UnaryOperator>(E)) {
      if (!Unary->isIncrementDecrementOp())
        markRead(Unary->getSubExpr());
    } else {
      Reads.insert(E);
    }
  }

  Files &Places;
  llvm::DenseSet<const Expr *> Reads;
  llvm::DenseMap<const Decl *, SourceLocation> Changes;
};

} // namespace

llvm::DenseMap<const Decl *, SourceLocation> findChanges(ASTContext &AST,
                                                         Files &Places) {
  ChangeFinder Finder(Places);
  Finder.TraverseDecl(AST.getTranslationUnitDecl());
  return Finder.take();
}

} // namespace odrscan

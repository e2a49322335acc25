#include "analyzer/evidence/Changes.h"
#include "analyzer/evidence/Effects.h"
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

bool canChange(const VarDecl &Variable) {
  const CXXRecordDecl *Class =
      Variable.getType()->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  return !Variable.getType().isConstant(Variable.getASTContext()) ||
         (Class != nullptr && Class->hasDefinition() &&
          Class->hasMutableFields());
}

const Expr *objectOf(const CallExpr &Call) {
  if (const auto *Member = dyn_cast<CXXMemberCallExpr>(&Call))
    return Member->getImplicitObjectArgument();
  return isa<CXXOperatorCallExpr>(Call) ? Call.getArg(0) : nullptr;
}

/// What \p E is a part of, or is reached through. Null at a variable.
const Expr *wholeOf(const Expr &E) {
  if (const auto *Member = dyn_cast<MemberExpr>(&E))
    return Member->getBase();
  if (const auto *Element = dyn_cast<ArraySubscriptExpr>(&E))
    return Element->getBase();
  if (const auto *Unary = dyn_cast<UnaryOperator>(&E))
    return Unary->isIncrementDecrementOp() ? nullptr : Unary->getSubExpr();
  return nullptr;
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

  /// A reference that is not const is bound in order to write through it.
  bool VisitVarDecl(const VarDecl *Variable) override {
    const QualType Type = Variable->getType();
    if (Type->isLValueReferenceType() && Variable->hasInit() &&
        !Variable->isImplicit() && !Type->getPointeeType().isConstQualified())
      markWritten(Variable->getInit());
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

  bool VisitStmt(const Stmt *S) override {
    if (const Expr *Target = changedBy(*S))
      markWritten(Target);
    return true;
  }

  bool VisitCallExpr(const CallExpr *Call) override {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call->getCalleeDecl());
    const Expr *Object = objectOf(*Call);
    if (Method == nullptr || Object == nullptr || Method->isConst())
      return true;
    if (looksUp(*Call))
      markRead(Object);
    else if (!Method->isStatic())
      markWritten(Object);
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *Name) override {
    const auto *Variable = dyn_cast<VarDecl>(Name->getDecl());
    if (Variable != nullptr && Name->isNonOdrUse() == NOUR_None &&
        !Reads.contains(Name) && canChange(*Variable))
      addChange(*Name);
    return true;
  }

private:
  /// Whether \p Call only finds an element in a container of the library.
  bool looksUp(const CallExpr &Call) {
    const auto *Method = dyn_cast_or_null<CXXMethodDecl>(Call.getCalleeDecl());
    return Method != nullptr && objectOf(Call) != nullptr &&
           Places.inToolchain(Method->getLocation()) && observes(*Method) &&
           !llvm::is_contained({"begin", "rbegin", "data"},
                               Method->getNameAsString());
  }

  /// Follows \p E down to the variable of which it is a part.
  void markRead(const Expr *E) {
    E = E->IgnoreParenImpCasts();
    if (const auto *Choice = dyn_cast<ConditionalOperator>(E)) {
      markRead(Choice->getTrueExpr());
      markRead(Choice->getFalseExpr());
    } else if (const Expr *Whole = wholeOf(*E)) {
      markRead(Whole);
    } else {
      Reads.insert(E);
    }
  }

  /// A write through a pointer or into an element counts for its holder.
  void markWritten(const Expr *E) {
    E = E->IgnoreImplicit()->IgnoreParenImpCasts();
    if (const auto *Name = dyn_cast<DeclRefExpr>(E))
      addChange(*Name);
    else if (const auto *Call = dyn_cast<CallExpr>(E); Call && looksUp(*Call))
      markWritten(objectOf(*Call));
    else if (const Expr *Whole = wholeOf(*E))
      markWritten(Whole);
  }

  void addChange(const DeclRefExpr &Name) {
    const auto *Variable = dyn_cast<VarDecl>(Name.getDecl());
    if (Variable == nullptr || !Variable->hasGlobalStorage())
      return;
    const Decl *Holder = Variable->isStaticLocal()
                             ? cast<Decl>(Variable->getDeclContext())
                             : Variable;
    Changes.try_emplace(Holder->getCanonicalDecl(), Name.getLocation());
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

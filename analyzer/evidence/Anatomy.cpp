#include "analyzer/evidence/Anatomy.h"
#include "analyzer/evidence/Effects.h"
#include "analyzer/evidence/OwnText.h"
#include "analyzer/evidence/PreprocessorLog.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtOpenMP.h"
#include "clang/Basic/Builtins.h"
#include "clang/Lex/Lexer.h"
#include "llvm/Support/Regex.h"

using namespace clang;

namespace odrscan {
namespace {

/// A private variable drops what the loop assigns, and a reduction adds up in
/// another order.
bool mayChangeResult(const OMPClause *Clause) {
  if (const auto *Reduction = dyn_cast<OMPReductionClause>(Clause))
    return llvm::any_of(Reduction->varlist(), [](const Expr *Total) {
      return !Total->getType()->isIntegerType();
    });
  return isa<OMPPrivateClause>(Clause);
}

bool namesAssertion(llvm::StringRef Macro) {
  static const llvm::Regex Words(
      "assert|(^|_)([dqp]?check|verify|expects|ensures?|requires?|assume|"
      "precondition|postcondition|invariant|unreachable)(_|$)",
      llvm::Regex::IgnoreCase);
  return Words.match(Macro);
}

/// Whether renaming \p D changes nothing. A static's name is in its symbol.
bool isLocal(const NamedDecl &D) {
  if (const auto *Variable = dyn_cast<VarDecl>(&D))
    return Variable->hasLocalStorage();
  if (isa<TagDecl, EnumConstantDecl>(D))
    return D.getParentFunctionOrMethod() != nullptr;
  return D.isTemplateParameter() || isa<LabelDecl>(D) ||
         (isa<BindingDecl, TypedefNameDecl>(D) &&
          D.getDeclContext()->isFunctionOrMethod());
}

/// The number of a template parameter, which its redeclarations share.
uint32_t positionOf(unsigned Depth, unsigned Index) {
  return ((Depth + 1) << 20) + Index;
}

bool isEmptyLoop(const DoStmt &Loop) {
  const auto *Body = dyn_cast<CompoundStmt>(Loop.getBody());
  const Expr *Test = Loop.getCond()->IgnoreParenImpCasts();
  const auto *Number = dyn_cast<IntegerLiteral>(Test);
  const auto *Truth = dyn_cast<CXXBoolLiteralExpr>(Test);
  return Body != nullptr && Body->body_empty() &&
         ((Number != nullptr && Number->getValue().isZero()) ||
          (Truth != nullptr && !Truth->getValue()));
}

bool onlyMentions(const ExplicitCastExpr &Cast) {
  const Expr *Operand = Cast.getSubExpr()->IgnoreParenImpCasts();
  const auto *Name = dyn_cast<DeclRefExpr>(Operand);
  return Cast.getType()->isVoidType() &&
         (isa<IntegerLiteral>(Operand) ||
          (Name != nullptr && isLocal(*Name->getDecl()) &&
           !Name->getType().isVolatileQualified()));
}

/// Whether \p S is what stands for an assertion or an attribute where that is
/// turned off.
bool isPlaceholder(const Stmt &S) {
  if (const auto *Loop = dyn_cast<DoStmt>(&S))
    return isEmptyLoop(*Loop);
  if (const auto *Call = dyn_cast<CallExpr>(&S))
    return Call->getBuiltinCallee() == Builtin::BI__builtin_unreachable;
  const auto *E = dyn_cast<Expr>(&S);
  const auto *Cast =
      E != nullptr ? dyn_cast<ExplicitCastExpr>(E->IgnoreParens()) : nullptr;
  return Cast != nullptr && onlyMentions(*Cast);
}

class Dissector : public OwnTextVisitor {
public:
  Dissector(const NamedDecl &Definition, PreprocessorLog &Log)
      : AST(Definition.getASTContext()), Log(Log),
        Enclosing(Log.makersOf(Definition.getLocation())) {}

  Anatomy take() { return std::move(Result); }

  bool TraverseStmt(const Stmt *S) override {
    return dataTraverseStmtPre(S) ? OwnTextVisitor::TraverseStmt(S) : true;
  }

  bool dataTraverseStmtPre(const Stmt *S) override {
    if (S == nullptr || !isAssertion(*S))
      return true;
    Result.Assertions.push_back({S->getSourceRange(), S});
    return false;
  }

  /// What the compiler adds has no tokens, though it borrows their locations.
  bool TraverseDecl(const Decl *D) override {
    const FunctionDecl *Function = D != nullptr ? D->getAsFunction() : nullptr;
    return (Function != nullptr && Function->isImplicit()) ||
           OwnTextVisitor::TraverseDecl(D);
  }

  bool TraverseLambdaCapture(const LambdaExpr *Lambda,
                             const LambdaCapture *Capture,
                             const Expr *Initializer) override {
    return Capture->isImplicit() ||
           OwnTextVisitor::TraverseLambdaCapture(Lambda, Capture, Initializer);
  }

  bool TraverseStaticAssertDecl(const StaticAssertDecl *D) override {
    Result.Assertions.push_back({D->getSourceRange()});
    return true;
  }

  bool VisitCompoundStmt(const CompoundStmt *Block) override {
    for (const Stmt *S : Block->body()) {
      Discarded.insert(S);
      const Stmt *Bare = S->stripLabelLikeStatements();
      if (isa<NullStmt>(Bare))
        Result.EmptyStatements.insert(Bare->getBeginLoc());
      else if (isPlaceholder(*Bare))
        Placeholders.insert(Bare);
    }
    return true;
  }

  bool VisitNullStmt(const NullStmt *S) override {
    if (S->hasLeadingEmptyMacro())
      Result.EmptyStatements.insert(S->getBeginLoc());
    return true;
  }

  bool VisitIfStmt(const IfStmt *If) override {
    if (!If->isConstexpr() && mayBeConstexprElsewhere(*If))
      if (const Stmt *Dead = deadBranchOf(*If, AST))
        Result.DeadBranches.push_back(Dead->getSourceRange());
    return true;
  }

  /// -fopenmp-simd has all directives parsed, but starts no thread.
  bool VisitOMPExecutableDirective(const OMPExecutableDirective *S) override {
    if ((isa<OMPSimdDirective>(S) || AST.getLangOpts().OpenMPSimd) &&
        !(isOpenMPSimdDirective(S->getDirectiveKind()) &&
          llvm::any_of(S->clauses(), mayChangeResult)))
      Result.VectorHints.push_back(S->getSourceRange());
    return true;
  }

  bool VisitStmt(const Stmt *S) override {
    if (const auto *If = dyn_cast<IfStmt>(S))
      Discarded.insert_range(std::array{If->getThen(), If->getElse()});
    else if (const auto *Case = dyn_cast<SwitchCase>(S))
      Discarded.insert(Case->getSubStmt());
    else if (const auto *For = dyn_cast<ForStmt>(S))
      Discarded.insert(For->getBody());
    else if (const auto *Each = dyn_cast<CXXForRangeStmt>(S))
      Discarded.insert(Each->getBody());
    else if (const auto *Binary = dyn_cast<BinaryOperator>(S);
             Binary != nullptr && Binary->isCommaOp())
      Discarded.insert(Binary->getLHS());
    return true;
  }

  bool VisitNamedDecl(const NamedDecl *D) override {
    if (D->isImplicit() || !isLocal(*D))
      return true;
    numberOf(*D);
    if (!D->getDeclName().isEmpty())
      Result.LocalNames.insert(D->getLocation());
    return true;
  }

  bool VisitDeclRefExpr(const DeclRefExpr *E) override {
    return use(E->getLocation(), E->getDecl());
  }
  bool VisitSizeOfPackExpr(const SizeOfPackExpr *E) override {
    return use(E->getPackLoc(), E->getPack());
  }
  bool VisitLabelStmt(const LabelStmt *S) override {
    return use(S->getIdentLoc(), S->getDecl());
  }
  bool VisitGotoStmt(const GotoStmt *S) override {
    return use(S->getLabelLoc(), S->getLabel());
  }
  bool VisitTypedefTypeLoc(TypedefTypeLoc Type) override {
    return use(Type.getNameLoc(), Type.getDecl());
  }
  bool VisitTagTypeLoc(TagTypeLoc Type) override {
    return useIfSpelled(Type.getNameLoc(), *Type.getDecl());
  }
  bool VisitCXXConstructorDecl(const CXXConstructorDecl *D) override {
    return useIfSpelled(D->getLocation(), *D->getParent());
  }
  bool VisitTemplateTypeParmTypeLoc(TemplateTypeParmTypeLoc Type) override {
    return use(Type.getNameLoc(), Type.getDecl());
  }
  bool VisitTemplateSpecializationTypeLoc(
      TemplateSpecializationTypeLoc Type) override {
    return use(Type.getTemplateNameLoc(),
               Type.getTypePtr()->getTemplateName().getAsTemplateDecl());
  }

private:
  /// Whether a macro makes the keyword or follows it.
  bool mayBeConstexprElsewhere(const IfStmt &If) const {
    if (If.getIfLoc().isMacroID())
      return true;
    const std::optional<Token> Next = Lexer::findNextToken(
        If.getIfLoc(), AST.getSourceManager(), AST.getLangOpts());
    return Next && Next->is(tok::raw_identifier) && !If.isConsteval();
  }

  bool isAssertion(const Stmt &S) {
    if (Placeholders.contains(&S))
      return true;
    if (const auto *E = dyn_cast<Expr>(&S)) {
      if (!Discarded.contains(E) &&
          (E->getType().isNull() || !E->getType()->isVoidType()))
        return false;
    } else if (isa<DeclStmt, ReturnStmt>(S)) {
      return false;
    }
    const Makers Begun = Log.makersOf(S.getBeginLoc());
    const auto *Macro = llvm::find_if(Begun, [&](const Expansion *Use) {
      return !llvm::is_contained(Enclosing, Use) && namesAssertion(Use->Name);
    });
    if (Macro == Begun.end())
      return false;
    // A message may follow the macro, but what follows a comma is other code.
    const auto *Binary = dyn_cast<BinaryOperator>(&S);
    return Binary == nullptr || !Binary->isCommaOp() ||
           llvm::is_contained(Log.makersOf(S.getEndLoc()), *Macro);
  }

  uint32_t numberOf(const NamedDecl &D) {
    if (const auto *Type = dyn_cast<TemplateTypeParmDecl>(&D))
      return positionOf(Type->getDepth(), Type->getIndex());
    if (const auto *Value = dyn_cast<NonTypeTemplateParmDecl>(&D))
      return positionOf(Value->getDepth(), Value->getIndex());
    if (const auto *Template = dyn_cast<TemplateTemplateParmDecl>(&D))
      return positionOf(Template->getDepth(), Template->getIndex());
    const auto *Tag = dyn_cast<TagDecl>(&D);
    return Numbers
        .try_emplace(Tag != nullptr ? Tag->getFirstDecl() : &D, Numbers.size())
        .first->second;
  }

  bool use(SourceLocation At, const NamedDecl *D) {
    if (D != nullptr && !D->isImplicit() && isLocal(*D))
      Result.LocalUses[At] = numberOf(*D);
    return true;
  }

  /// A type that the compiler supplies borrows the place of another token.
  bool useIfSpelled(SourceLocation At, const TagDecl &Tag) {
    if (At.isInvalid() || !isLocal(Tag))
      return true;
    const SourceManager &Sources = AST.getSourceManager();
    llvm::SmallString<32> Buffer;
    return Lexer::getSpelling(Sources.getSpellingLoc(At), Buffer, Sources,
                              AST.getLangOpts()) != Tag.getName() ||
           use(At, &Tag);
  }

  const ASTContext &AST;
  PreprocessorLog &Log;
  /// The macros that make the whole definition, whatever their names.
  Makers Enclosing;
  llvm::DenseSet<const Stmt *> Discarded; ///< Whose values are not used.
  llvm::DenseSet<const Stmt *> Placeholders;
  llvm::DenseMap<const NamedDecl *, uint32_t> Numbers;
  Anatomy Result;
};

} // namespace

Anatomy anatomyOf(const NamedDecl &Definition, PreprocessorLog &Log) {
  Dissector Visitor(Definition, Log);
  Visitor.walk(Definition);
  return Visitor.take();
}

} // namespace odrscan

#include "analyzer/record/Conversions.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/RecordLayout.h"
#include "clang/Basic/Builtins.h"

using namespace clang;

namespace odrscan {
namespace {

/// Whether \p E is a character, or one of a string that has no sign to extend.
bool isLiteral(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  const auto *Element = dyn_cast<ArraySubscriptExpr>(E);
  const auto *Text =
      Element
          ? dyn_cast<StringLiteral>(Element->getBase()->IgnoreParenImpCasts())
          : nullptr;
  return isa<CharacterLiteral>(E) || (Text && !Text->containsNonAscii());
}

/// How far a written cast between a class and its base moves a pointer. Where
/// the class is incomplete, a C-style cast compiles too, and does not move it.
int64_t adjustmentOf(const CastExpr *E, const ASTContext &Context) {
  const auto *Step = dyn_cast<ImplicitCastExpr>(E);
  if (E->path_empty() || (Step && !Step->isPartOfExplicitCast()))
    return 0;
  const QualType Derived = E->getCastKind() == CK_BaseToDerived
                               ? E->getType()
                               : E->getSubExpr()->getType();
  const CXXRecordDecl *Class = Derived->getPointeeCXXRecordDecl();
  int64_t Offset = 0;
  for (const CXXBaseSpecifier *Specifier : E->path()) {
    if (!Class || Class->isDependentContext() || inLibraryNamespace(Class) ||
        Specifier->isVirtual())
      break;
    const CXXRecordDecl *Base = Specifier->getType()->getAsCXXRecordDecl();
    Offset += Context.getASTRecordLayout(Class)
                  .getBaseClassOffset(Base)
                  .getQuantity();
    Class = Base;
  }
  return Offset;
}

bool widensPlainChar(const CastExpr *E) {
  const QualType From = E->getSubExpr()->getType();
  return (E->getCastKind() == CK_IntegralCast ||
          E->getCastKind() == CK_IntegralToFloating) &&
         (From->isSpecificBuiltinType(BuiltinType::Char_S) ||
          From->isSpecificBuiltinType(BuiltinType::Char_U)) &&
         !E->getType()->isCharType() && !isLiteral(E->getSubExpr());
}

bool isLossy(const ImplicitCastExpr *E, const ASTContext &Context) {
  return E->getCastKind() == CK_FloatingToIntegral ||
         (E->getCastKind() == CK_IntegralCast &&
          Context.getTypeSize(E->getType()) <
              Context.getTypeSize(E->getSubExpr()->getType()));
}

/// The value that \p E passes through, if it is a call of a branch hint.
const Expr *hintedBy(const Expr *E) {
  const auto *Call = dyn_cast<CallExpr>(E);
  return Call && Call->getNumArgs() != 0 &&
                 llvm::is_contained(
                     {Builtin::BI__builtin_expect,
                      Builtin::BI__builtin_expect_with_probability,
                      Builtin::BI__builtin_unpredictable},
                     Call->getBuiltinCallee())
             ? Call->getArg(0)
             : nullptr;
}

/// The type of \p E inside its hints, and before any conversion.
QualType writtenTypeOf(const Expr *E) {
  E = E->IgnoreUnlessSpelledInSource()->IgnoreParens();
  const Expr *Inner = hintedBy(E);
  return Inner ? writtenTypeOf(Inner) : E->getType();
}

} // namespace

std::string effectOf(const CastExpr *Cast, const ASTContext &Context) {
  if (widensPlainChar(Cast))
    return Cast->getSubExpr()->getType()->isSignedIntegerType()
               ? "sign-extended char"
               : "zero-extended char";
  const int64_t Offset = adjustmentOf(Cast, Context);
  return Offset ? "pointer moved by " + std::to_string(Offset) + " bytes" : "";
}

bool isIntegerInC(const FunctionDecl *Function) {
  return Function->getIdentifier() &&
         (Function->getName() == "abs" || Function->getName() == "div");
}

std::string lossIn(const CallExpr *Call, const ASTContext &Context) {
  const FunctionDecl *Callee = Call->getDirectCallee();
  if (!Callee || !isIntegerInC(Callee) || !Callee->isExternC())
    return {};
  for (const Expr *Argument : Call->arguments())
    if (const auto *Cast = dyn_cast<ImplicitCastExpr>(Argument);
        Cast && isLossy(Cast, Context))
      return exactName(Cast->getSubExpr()->getType(), Context) + " cut to int";
  return {};
}

std::string effectOfHints(const CallExpr *Call, const ASTContext &Context) {
  if (const Expr *Operand = hintedBy(Call))
    return Operand->isTypeDependent() || fitsLong(Operand, Context)
               ? ""
               : "condition cut to long";
  const auto *Operator = dyn_cast<CXXOperatorCallExpr>(Call);
  if (!Operator ||
      !llvm::is_contained({OO_AmpAmp, OO_PipePipe}, Operator->getOperator()))
    return {};
  std::string Effect;
  for (const auto [Position, Operand] : llvm::enumerate(Call->arguments()))
    if (writtenTypeOf(Operand)->isBooleanType())
      Effect += Position == 0 ? "bool on the left" : "bool on the right";
  return Effect;
}

bool fitsLong(const Expr *E, const ASTContext &Context) {
  const QualType Type = E->IgnoreParenImpCasts()->getType();
  return Type->isIntegralOrEnumerationType() &&
         Context.getTypeSize(Type) <= Context.getTypeSize(Context.LongTy);
}

} // namespace odrscan

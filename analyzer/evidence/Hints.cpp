#include "analyzer/evidence/Hints.h"
#include "analyzer/record/Conversions.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/Basic/OperatorPrecedence.h"

using namespace clang;

namespace odrscan {
namespace {

/// \p E without the conversions that the compiler adds, operator bool included.
const Expr *asWritten(const Expr *E) {
  E = E->IgnoreImplicit();
  const auto *Call = dyn_cast<CXXMemberCallExpr>(E);
  const Expr *Object =
      Call != nullptr ? Call->getImplicitObjectArgument() : nullptr;
  return Object != nullptr && Object->getSourceRange() == E->getSourceRange()
             ? asWritten(Object)
             : E;
}

const Expr *negatedBy(const Expr *E) {
  const auto *Not = dyn_cast<UnaryOperator>(E);
  return Not != nullptr && Not->getOpcode() == UO_LNot
             ? asWritten(Not->getSubExpr())
             : nullptr;
}

bool isZero(const Expr *E) {
  const auto *Number = dyn_cast<IntegerLiteral>(E->IgnoreImplicit());
  const auto *Truth = dyn_cast<CXXBoolLiteralExpr>(E->IgnoreImplicit());
  return (Number != nullptr && Number->getValue().isZero()) ||
         (Truth != nullptr && !Truth->getValue());
}

/// Whether a hint leaves the truth of \p E alone. If an instance overloads the
/// operator, its facts tell.
bool staysTrue(const Expr *E, const ASTContext &AST) {
  E = E->IgnoreParenImpCasts();
  if (!E->isTypeDependent())
    return fitsLong(E, AST);
  const auto *Binary = dyn_cast<BinaryOperator>(E);
  return negatedBy(E) != nullptr ||
         (Binary != nullptr &&
          (Binary->isComparisonOp() || Binary->isLogicalOp()));
}

/// In a template, the callee may be no more than a name yet.
bool isHint(const CallExpr &Call) {
  const Expr *Callee = Call.getCallee()->IgnoreImplicit();
  std::string Name;
  if (const auto *Open = dyn_cast<UnresolvedLookupExpr>(Callee))
    Name = Open->getName().getAsString();
  else if (const auto *Known = dyn_cast<DeclRefExpr>(Callee))
    Name = Known->getNameInfo().getAsString();
  return (StringRef(Name).starts_with("__builtin_expect") ||
          Name == "__builtin_unpredictable") &&
         Call.getNumArgs() != 0 &&
         llvm::all_of(llvm::drop_begin(Call.arguments()), [](const Expr *E) {
           return isa<IntegerLiteral, FloatingLiteral, CXXBoolLiteralExpr>(
               E->IgnoreParenImpCasts());
         });
}

/// The operand of `(x) != 0` or of `false || (x)`.
const Expr *testedBy(const BinaryOperator &E) {
  const Expr *Operand = nullptr;
  if (E.getOpcode() == BO_NE && isZero(E.getRHS()))
    Operand = asWritten(E.getLHS());
  else if (E.getOpcode() == BO_LOr && isZero(E.getLHS()))
    Operand = asWritten(E.getRHS());
  return dyn_cast_or_null<ParenExpr>(Operand);
}

/// The operand of \p E, if the two are always true together. Otherwise null.
const Expr *wrappedBy(const Expr *E, const ASTContext &AST) {
  if (const auto *Parentheses = dyn_cast<ParenExpr>(E))
    return Parentheses->getSubExpr();
  if (const Expr *Negated = negatedBy(E))
    return negatedBy(Negated);
  if (const auto *Cast = dyn_cast<ExplicitCastExpr>(E))
    return Cast->getType()->isBooleanType() && Cast->isPRValue() &&
                   !isa<BuiltinBitCastExpr>(Cast)
               ? Cast->getSubExprAsWritten()
               : nullptr;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return testedBy(*Binary);
  const auto *Call = dyn_cast<CallExpr>(E);
  return Call != nullptr && isHint(*Call) && staysTrue(Call->getArg(0), AST)
             ? Call->getArg(0)
             : nullptr;
}

/// Tells apart only the levels at which a condition can stand.
prec::Level precedenceOf(const Expr *E) {
  if (isa<AbstractConditionalOperator, CXXThrowExpr, CoyieldExpr>(E))
    return prec::Assignment;
  std::optional<BinaryOperatorKind> Kind;
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    Kind = Binary->getOpcode();
  else if (const auto *Call = dyn_cast<CXXOperatorCallExpr>(E);
           Call != nullptr && Call->isInfixBinaryOp())
    Kind = BinaryOperator::getOverloadedOpcode(Call->getOperator());
  else if (isa<CXXRewrittenBinaryOperator>(E))
    Kind = BO_EQ;
  if (!Kind)
    return prec::PointerToMember;
  if (*Kind == BO_Comma || BinaryOperator::isAssignmentOp(*Kind))
    return prec::Assignment;
  if (*Kind == BO_LOr)
    return prec::LogicalOr;
  return *Kind == BO_LAnd ? prec::LogicalAnd : prec::Equality;
}

/// Whether \p E needs parentheses where \p Least is the loosest operator that
/// does without. An overloaded && or || may not be regrouped.
bool isLoose(const Expr *E, prec::Level Least) {
  const prec::Level Own = precedenceOf(E);
  return Own < Least || (Own == Least && Own <= prec::LogicalAnd &&
                         (E->isTypeDependent() || isa<CallExpr>(E)));
}

class HintFinder {
public:
  HintFinder(const ASTContext &AST, ArrayRef<SourceLocation> Tokens)
      : AST(AST), Tokens(Tokens) {
    for (const auto [Position, At] : llvm::enumerate(Tokens))
      Positions[At] = Position;
  }

  void walkBody(const FunctionDecl &Function) {
    walk(Function.getBody(), Function.getDeclaredReturnType()->isBooleanType());
  }

  llvm::DenseSet<SourceLocation> take() { return std::move(Found); }

private:
  void walk(const Stmt *S, bool ReturnsBool) {
    if (S == nullptr)
      return;
    if (const auto *Lambda = dyn_cast<LambdaExpr>(S))
      return walkBody(*Lambda->getCallOperator());
    const auto [Conditions, Least] = conditionsOf(*S, ReturnsBool);
    for (const Stmt *Child : S->children())
      walk(Child != nullptr && llvm::is_contained(Conditions, Child)
               ? unwrap(cast<Expr>(Child), Least)
               : Child,
           ReturnsBool);
  }

  /// The children of \p S of which only the truth counts, and the loosest
  /// operator that can stand there without parentheses.
  static std::pair<std::array<const Stmt *, 2>, prec::Level>
  conditionsOf(const Stmt &S, bool ReturnsBool) {
    if (const auto *If = dyn_cast<IfStmt>(&S))
      return {{If->getCond()}, prec::Comma};
    if (const auto *While = dyn_cast<WhileStmt>(&S))
      return {{While->getCond()}, prec::Comma};
    if (const auto *Do = dyn_cast<DoStmt>(&S))
      return {{Do->getCond()}, prec::Comma};
    if (const auto *For = dyn_cast<ForStmt>(&S))
      return {{For->getCond()}, prec::Comma};
    if (const auto *Return = dyn_cast<ReturnStmt>(&S); Return && ReturnsBool)
      return {{Return->getRetValue()}, prec::Comma};
    if (const auto *Choice = dyn_cast<ConditionalOperator>(&S))
      return {{Choice->getCond()}, prec::LogicalOr};
    if (const auto *Both = dyn_cast<BinaryOperator>(&S);
        Both != nullptr && Both->isLogicalOp())
      return {{Both->getLHS(), Both->getRHS()}, precedenceOf(Both)};
    if (const auto *Not = dyn_cast<UnaryOperator>(&S); Not && negatedBy(Not))
      return {{Not->getSubExpr()}, prec::PointerToMember};
    return {};
  }

  /// Notes the tokens around the core of \p Condition, and returns that core.
  const Expr *unwrap(const Expr *Condition, prec::Level Least) {
    const Expr *Innermost = nullptr;
    const Expr *Core = asWritten(Condition);
    while (const Expr *Inner = wrappedBy(Core, AST))
      Innermost = std::exchange(Core, asWritten(Inner));
    const std::array Bounds = {Condition->getBeginLoc(), Core->getBeginLoc(),
                               Core->getEndLoc(), Condition->getEndLoc()};
    if (Innermost == nullptr || !llvm::all_of(Bounds, [&](SourceLocation At) {
          return Positions.contains(At);
        }))
      return Core;
    const size_t Begin = Positions.at(Bounds[1]);
    const size_t End = Positions.at(Bounds[2]);
    const bool Loose = isLoose(Core, Least);
    for (size_t At = Positions.at(Bounds[0]); At <= Positions.at(Bounds[3]);
         ++At)
      if ((At < Begin || At > End) &&
          !(Loose && (At + 1 == Begin || Tokens[At] == Innermost->getEndLoc())))
        Found.insert(Tokens[At]);
    return Core;
  }

  const ASTContext &AST;
  ArrayRef<SourceLocation> Tokens;
  llvm::DenseMap<SourceLocation, size_t> Positions;
  llvm::DenseSet<SourceLocation> Found;
};

} // namespace

llvm::DenseSet<SourceLocation> findHints(const NamedDecl &Definition,
                                         ArrayRef<SourceLocation> Tokens) {
  const auto *Function = dyn_cast<FunctionDecl>(&Definition);
  if (Function == nullptr || Tokens.empty())
    return {};
  HintFinder Finder(Definition.getASTContext(), Tokens);
  Finder.walkBody(*Function);
  return Finder.take();
}

} // namespace odrscan

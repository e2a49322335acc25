#include "analyzer/symbols/Walker.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// Whether a jump from outside \p S may land in it.
bool hasLabel(const Stmt *S, bool CasesCount = true) {
  if (!S)
    return false;
  if (isa<LabelStmt>(S) || (CasesCount && isa<SwitchCase>(S)))
    return true;
  return llvm::any_of(S->children(), [&](const Stmt *Child) {
    return hasLabel(Child, CasesCount && !isa<SwitchStmt>(S));
  });
}

/// Whether \p S reads a parameter, or a local variable that can change. Most
/// conditions do so at once, which is far cheaper to see than to evaluate.
bool startsWithUnknown(const Expr *E) {
  E = E->IgnoreParenImpCasts();
  if (const auto *Unary = dyn_cast<UnaryOperator>(E))
    return Unary->getOpcode() == UO_LNot &&
           startsWithUnknown(Unary->getSubExpr());
  if (const auto *Binary = dyn_cast<BinaryOperator>(E))
    return Binary->isComparisonOp() && (startsWithUnknown(Binary->getLHS()) ||
                                        startsWithUnknown(Binary->getRHS()));
  if (const auto *Invocation = dyn_cast<CallExpr>(E)) {
    const FunctionDecl *Callee = Invocation->getDirectCallee();
    return Callee && !Callee->isConstexpr() && Callee->getBuiltinID() == 0;
  }
  const auto *Name = dyn_cast<DeclRefExpr>(E);
  const auto *Var = Name ? dyn_cast<VarDecl>(Name->getDecl()) : nullptr;
  return Var && Var->getType()->isScalarType() &&
         (isa<ParmVarDecl>(Var) || !Var->getType().isConstQualified());
}

QualType caughtType(const CXXCatchStmt &Catch, ASTContext &AST) {
  Qualifiers Dropped;
  return AST.getUnqualifiedArrayType(
      Catch.getCaughtType().getNonReferenceType(), Dropped);
}

} // namespace

std::optional<llvm::APSInt> Walker::fold(const Expr &E) const {
  Expr::EvalResult Result;
  if (startsWithUnknown(&E) || !E.EvaluateAsInt(Result, AST))
    return std::nullopt;
  return Result.Val.getInt();
}

bool Walker::test(const Expr &Condition, Use How) {
  const auto Before = std::pair(Knowable, Unknowable);
  expression(&Condition, How);
  return Knowable == Before.first && Unknowable != Before.second;
}

void Walker::scoped(const Stmt *S) {
  const size_t Depth = Path.depth();
  statement(S);
  Path.popTo(Depth);
}

void Walker::statement(const Stmt *S) {
  if (!S)
    return;
  if (const auto *Block = dyn_cast<CompoundStmt>(S)) {
    const size_t Depth = Path.depth();
    for (const Stmt *Each : Block->body())
      statement(Each);
    Path.popTo(Depth);
  } else if (const auto *Declarations = dyn_cast<DeclStmt>(S)) {
    for (const Decl *Each : Declarations->decls())
      declaration(*Each);
  } else if (const auto *Case = dyn_cast<SwitchCase>(S)) {
    label(*Case);
  } else if (const auto *Label = dyn_cast<LabelStmt>(S)) {
    Path.join(Label->getDecl()->isUsed(false) ? Reach::Live : Reach::Dead);
    statement(Label->getSubStmt());
  } else if (Path.State != Reach::None || hasLabel(S)) {
    Path.join(Reach::Dead);
    generated(*S);
  }
}

void Walker::generated(const Stmt &S) {
  const size_t Depth = Path.depth();
  if (const auto *E = dyn_cast<Expr>(&S)) {
    const Reach Before = Path.State;
    expression(E, Use::Ignored);
    if (Path.State < Before)
      Path.State = Reach::None;
  } else if (const auto *Return = dyn_cast<ReturnStmt>(&S)) {
    returnStatement(*Return);
  } else if (const auto *If = dyn_cast<IfStmt>(&S)) {
    ifStatement(*If);
  } else if (const auto *For = dyn_cast<ForStmt>(&S)) {
    statement(For->getInit());
    loop(For->getCond(), For->getConditionVariableDeclStmt(), For->getBody(),
         For->getInc());
  } else if (const auto *Range = dyn_cast<CXXForRangeStmt>(&S)) {
    statement(Range->getInit());
    rangeOf(*Range);
    statement(Range->getBeginStmt());
    statement(Range->getEndStmt());
    loop(Range->getCond(), Range->getLoopVarStmt(), Range->getBody(),
         Range->getInc());
  } else if (const auto *While = dyn_cast<WhileStmt>(&S)) {
    loop(While->getCond(), While->getConditionVariableDeclStmt(),
         While->getBody(), nullptr);
  } else if (const auto *Do = dyn_cast<DoStmt>(&S)) {
    doStatement(*Do);
  } else if (const auto *Switch = dyn_cast<SwitchStmt>(&S)) {
    switchStatement(*Switch);
  } else if (const auto *Try = dyn_cast<CXXTryStmt>(&S)) {
    tryBlock(Try, false, [&] { statement(Try->getTryBlock()); });
  } else if (const auto *Body = dyn_cast<CoroutineBodyStmt>(&S)) {
    coroutine(*Body);
  } else if (const auto *Captured = dyn_cast<CapturedStmt>(&S)) {
    statement(Captured->getCapturedStmt());
  } else {
    leave(S);
  }
  Path.popTo(Depth);
}

void Walker::rangeOf(const CXXForRangeStmt &Loop) {
  // The loop binds its range as if to change it, whatever it does.
  const QualType Element = Loop.getLoopVariable()->getType();
  const Expr *Range = Loop.getRangeInit();
  if (isa<DeclRefExpr>(Range) &&
      (!Element->isReferenceType() ||
       Element.getNonReferenceType().isConstQualified()))
    expression(Range, Use::View);
  else
    statement(Loop.getRangeStmt());
}

void Walker::leave(const Stmt &Jump) {
  for (const Stmt *Child : Jump.children())
    if (const auto *Operand = dyn_cast_if_present<Expr>(Child))
      expression(Operand);
    else
      statement(Child);
  if (isa<GotoStmt, IndirectGotoStmt, CoreturnStmt>(Jump))
    Path.jump(0);
  if (!isa<BreakStmt, ContinueStmt>(Jump))
    return;
  const bool Breaks = isa<BreakStmt>(Jump);
  for (Construct &Each : llvm::reverse(Constructs))
    if (Breaks || Each.IsLoop) {
      Reach &Arrival = Breaks ? Each.Broken : Each.Continued;
      Arrival = std::max(Arrival, Path.jump(Each.Depth));
      return;
    }
}

void Walker::returnStatement(const ReturnStmt &Return) {
  // A variable that is built in the result's place is not copied there.
  const VarDecl *Candidate = Return.getNRVOCandidate();
  if (!Candidate || !Candidate->isNRVOVariable() ||
      !AST.getLangOpts().ElideConstructors)
    expression(Return.getRetValue(), Use::InPlace);
  Path.jump(0);
}

void Walker::alternatives(const Expr &Condition, llvm::function_ref<void()> Yes,
                          llvm::function_ref<void()> No) {
  const bool Open = test(Condition, Use::Branch);
  const Reach Before = Path.State;
  const bool Certain = Path.Certain;
  Path.Certain = Certain && Open;
  Yes();
  const Reach AfterYes = std::exchange(Path.State, Before);
  Path.Certain = Certain && Open;
  No();
  Path.Certain = Certain && (Open || std::min(AfterYes, Path.State) == Before);
  Path.join(AfterYes);
}

void Walker::ifStatement(const IfStmt &If) {
  if (If.isConsteval()) {
    statement(If.isNegatedConsteval() ? If.getThen() : If.getElse());
    return;
  }
  statement(If.getInit());
  statement(If.getConditionVariableDeclStmt());
  if (const std::optional<llvm::APSInt> Value = fold(*If.getCond())) {
    const bool Holds = Value->getBoolValue();
    if (If.isConstexpr() || !hasLabel(Holds ? If.getElse() : If.getThen())) {
      statement(Holds ? If.getThen() : If.getElse());
      return;
    }
  }
  alternatives(
      *If.getCond(), [&] { scoped(If.getThen()); },
      [&] { scoped(If.getElse()); });
}

void Walker::loop(const Expr *Condition, const Stmt *Variable, const Stmt *Body,
                  const Expr *Step) {
  Constructs.push_back({Path.depth()});
  statement(Variable);
  const bool Certain = Path.Certain;
  // Only a condition that is spelled as a constant makes the loop endless.
  bool Endless = true;
  const bool Folded = Path.Folded;
  if (Condition) {
    const Expr *Bare = Condition->IgnoreParenImpCasts();
    const auto Value = isa<CallExpr>(Bare) ? std::nullopt : fold(*Condition);
    Endless = Value && Value->getBoolValue();
    Path.Certain &= test(*Condition, Use::Value) || Endless;
    Path.Folded |= Value && !Endless;
  }
  const Reach Finished = Endless ? Reach::None : Path.State;
  scoped(Body);
  Path.join(Constructs.back().Continued);
  if (Step) {
    Path.join(Reach::Dead);
    expression(Step, Use::Ignored);
  }
  Path.join(Finished);
  Path.popTo(Constructs.back().Depth);
  Path.State = std::max(Finished, Constructs.pop_back_val().Broken);
  Path.Folded = Folded;
  Path.Certain = Certain;
}

void Walker::doStatement(const DoStmt &Do) {
  Constructs.push_back({Path.depth()});
  scoped(Do.getBody());
  const Construct Loop = Constructs.pop_back_val();
  Path.join(std::max(Loop.Continued, Reach::Dead));
  expression(Do.getCond());
  Path.join(Loop.Broken);
}

const SwitchCase *Walker::caseFor(const SwitchStmt &Switch,
                                  const llvm::APSInt &Value) const {
  const SwitchCase *Default = nullptr;
  for (const SwitchCase *Each = Switch.getSwitchCaseList(); Each;
       Each = Each->getNextSwitchCase()) {
    const auto *Case = dyn_cast<CaseStmt>(Each);
    if (!Case) {
      Default = Each;
      continue;
    }
    const Expr *Last = Case->getRHS() ? Case->getRHS() : Case->getLHS();
    if (llvm::APSInt::compareValues(Case->getLHS()->EvaluateKnownConstInt(AST),
                                    Value) <= 0 &&
        llvm::APSInt::compareValues(Value, Last->EvaluateKnownConstInt(AST)) <=
            0)
      return Case;
  }
  return Default;
}

void Walker::switchStatement(const SwitchStmt &Switch) {
  statement(Switch.getInit());
  statement(Switch.getConditionVariableDeclStmt());
  Construct Cases{Path.depth(), false};
  const bool Certain = Path.Certain;
  bool Falls = true;
  const std::optional<llvm::APSInt> Value = fold(*Switch.getCond());
  if (Value && !hasLabel(&Switch)) {
    Cases.Taken = caseFor(Switch, *Value);
    Falls = *Cases.Taken == nullptr;
  } else {
    Path.Certain &= test(*Switch.getCond(), Use::Value);
    for (const SwitchCase *Each = Switch.getSwitchCaseList(); Each;
         Each = Each->getNextSwitchCase())
      Falls &= !isa<DefaultStmt>(Each);
  }
  Cases.Entered = std::exchange(Path.State, Reach::None);
  Constructs.push_back(Cases);
  scoped(Switch.getBody());
  Path.join(Constructs.pop_back_val().Broken);
  Path.join(Falls ? Cases.Entered : Reach::None);
  Path.Certain = Certain;
}

void Walker::label(const SwitchCase &Case) {
  const auto Switch =
      llvm::find_if(llvm::reverse(Constructs),
                    [](const Construct &Each) { return !Each.IsLoop; });
  // Generated code stacks thousands of labels on one statement.
  const Stmt *Labeled = &Case;
  while (const auto *Each = dyn_cast<SwitchCase>(Labeled)) {
    if (Switch->Taken.value_or(Each) == Each)
      Path.join(Switch->Entered);
    Labeled = Each->getSubStmt();
  }
  statement(Labeled);
}

void Walker::tryBlock(const CXXTryStmt *Try, bool Rethrows,
                      llvm::function_ref<void()> Body) {
  const size_t Depth = Path.depth();
  if (!Try) {
    Body();
    Path.popTo(Depth);
    return;
  }
  const unsigned Count = Try->getNumHandlers();
  const bool CatchesAll = !Try->getHandler(Count - 1)->getExceptionDecl();
  Path.push(CatchesAll ? Exit::CatchAll : Exit::Catch);
  Body();
  Path.popTo(Depth + 1);
  const Reach Thrown = Path.pop();
  Reach After = Path.State;
  const bool Certain = std::exchange(Path.Certain, false);
  for (const unsigned Index : llvm::reverse(llvm::seq(Count))) {
    const CXXCatchStmt &Catch = *Try->getHandler(Index);
    Path.State = std::max(Thrown, Reach::Dead);
    if (Catch.getExceptionDecl())
      Path.refer(Target::typeInfo(caughtType(Catch, AST)), Catch.getBeginLoc());
    if (Thrown == Reach::None)
      continue;
    handler(Catch.getExceptionDecl(), Catch.getHandlerBlock(),
            Catch.getBeginLoc(), Rethrows);
    After = std::max({After, Path.State, Reach::Dead});
  }
  Path.State = After;
  Path.Certain = Certain;
}

void Walker::handler(const VarDecl *Caught, const Stmt *Body, SourceLocation At,
                     bool Rethrows) {
  const size_t Depth = Path.depth();
  if (Caught && Caught->getInit()) {
    callRuntime("__cxa_get_exception_ptr", At);
    Path.push(Exit::NoExceptions, {{}, At});
    expression(Caught->getInit(), Use::InPlace);
    Path.popTo(Depth);
  }
  callRuntime("__cxa_begin_catch", At);
  // The end of a handler destroys the exception, which may be of any class.
  const bool MayThrow =
      !Caught || Caught->getType().getNonReferenceType()->isRecordType();
  Path.push(Exit::Cleanup, {Target::runtime("__cxa_end_catch"), At, MayThrow});
  if (Caught)
    destroyOn(Exit::Cleanup, Caught->getType(), At);
  statement(Body);
  if (Rethrows)
    callRuntime("__cxa_rethrow", At, true, false);
  Path.popTo(Depth);
}

void Walker::coroutine(const CoroutineBodyStmt &Body) {
  expression(Body.getAllocate());
  const Reach Entered = Path.State;
  statement(Body.getReturnStmtOnAllocFailure());
  Path.State = Entered;
  expression(Body.getDeallocate());
  // Stands for the frame, which an exception must free.
  Path.push(Exit::Catch);
  for (const Stmt *Move : Body.getParamMoves())
    statement(Move);
  statement(Body.getPromiseDeclStmt());
  statement(Body.getResultDecl());
  expression(Body.getReturnValue(), Use::InPlace);
  statement(Body.getInitSuspendStmt());
  Path.push(Exit::CatchAll);
  statement(Body.getBody());
  statement(Body.getFallthroughHandler());
  Path.State = Path.pop();
  if (Path.State != Reach::None)
    handler(nullptr, Body.getExceptionHandler(), Body.getBeginLoc(), false);
  Path.State = Entered;
  statement(Body.getFinalSuspendStmt());
}

} // namespace odrscan::symbols

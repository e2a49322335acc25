//===--- Walker.h - What a function's code refers to ------------*- C++ -*-===//
// A body names much that its code does not refer to: unevaluated operands,
// folded constants, dead branches, elided copies. And its code refers to much
// that it does not name: destructors, tables, the runtime. The walker makes the
// decisions that Clang's code generator makes without optimization, and keeps
// nothing but the references.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_WALKER_H
#define ODRSCAN_ANALYZER_SYMBOLS_WALKER_H

#include "analyzer/symbols/Aliases.h"
#include "analyzer/symbols/Endings.h"
#include "analyzer/symbols/Flow.h"
#include "analyzer/symbols/Target.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"
#include "clang/Basic/CodeGenOptions.h"
#include <optional>
#include <vector>

namespace odrscan::symbols {

/// What a walk asks about the rest of its unit.
struct Surroundings {
  clang::ASTContext &AST;
  const clang::CodeGenOptions &Options;
  /// Whether a function has been emitted already and was found not to throw.
  llvm::function_ref<bool(Target)> CannotThrow;
  Endings &Ends;
  /// Whether no exception leaves a function once it is inlined, if known.
  llvm::DenseMap<Target::Identity, bool> &Quiet;
};

/// What becomes of an expression's result.
enum class Use : uint8_t {
  Value,
  /// It initializes an object that something else destroys.
  InPlace,
  Ignored,
  /// It decides a jump.
  Branch,
  /// A scalar is loaded from it.
  Load,
  /// It is read through a constant reference or pointer.
  View,
  /// Its address is kept for later.
  Address,
  ConstAddress,
};

/// Walks one function or variable, and appends its references to a list.
class Walker {
public:
  Walker(const Surroundings &Unit, std::vector<Reference> &Out)
      : Unit(Unit), AST(Unit.AST), Path(Unit.AST.getLangOpts(), Out) {}

  /// \p Function names a declaration that has a body. Returns whether an
  /// exception may leave it.
  Reach walkFunction(clang::GlobalDecl Function);
  /// \p Var is a definition outside any function.
  void walkVariable(const clang::VarDecl &Var);

private:
  using Exit = Flow::Exit;

  /// A loop or a switch, which break and continue leave.
  struct Construct {
    size_t Depth = 0;
    bool IsLoop = true;
    Reach Entered = Reach::None;
    Reach Broken = Reach::None;
    Reach Continued = Reach::None;
    /// For a switch on a constant, the one label that is taken, or null.
    std::optional<const clang::SwitchCase *> Taken;
  };

  // WalkDeclarations.cpp
  void exceptionSpecification(const clang::FunctionDecl &Function);
  void constructor(const clang::CXXConstructorDecl &Constructor);
  void initializer(const clang::CXXCtorInitializer &Init);
  void destructor(const clang::CXXDestructorDecl &Destructor);
  void destroyParts(const clang::CXXRecordDecl &Class, bool Complete,
                    clang::SourceLocation At);
  void lambdaInvoker(const clang::CXXMethodDecl &Invoker);
  void declaration(const clang::Decl &D);
  void automaticVariable(const clang::VarDecl &Var);
  void staticVariable(const clang::VarDecl &Var);
  void runInitializer(const clang::VarDecl &Var);
  void constant(const clang::VarDecl &Var);
  void destroyAtExit(const clang::VarDecl &Var, clang::QualType Type);
  void arrayBounds(clang::QualType Type);

  // WalkStatements.cpp
  void statement(const clang::Stmt *S);
  void generated(const clang::Stmt &S);
  void scoped(const clang::Stmt *S);
  void label(const clang::SwitchCase &Case);
  void rangeOf(const clang::CXXForRangeStmt &Loop);
  void leave(const clang::Stmt &Jump);
  void returnStatement(const clang::ReturnStmt &Return);
  void ifStatement(const clang::IfStmt &If);
  void alternatives(const clang::Expr &Condition,
                    llvm::function_ref<void()> Yes,
                    llvm::function_ref<void()> No);
  void loop(const clang::Expr *Condition, const clang::Stmt *Variable,
            const clang::Stmt *Body, const clang::Expr *Step);
  void doStatement(const clang::DoStmt &Do);
  void switchStatement(const clang::SwitchStmt &Switch);
  const clang::SwitchCase *caseFor(const clang::SwitchStmt &Switch,
                                   const llvm::APSInt &Value) const;
  void tryBlock(const clang::CXXTryStmt *Try, bool Rethrows,
                llvm::function_ref<void()> Body);
  void handler(const clang::VarDecl *Caught, const clang::Stmt *Body,
               clang::SourceLocation At, bool Rethrows);
  void coroutine(const clang::CoroutineBodyStmt &Body);
  std::optional<llvm::APSInt> fold(const clang::Expr &E) const;
  /// Walks \p Condition, and tells whether only the run can decide it.
  bool test(const clang::Expr &Condition, Use How);

  // WalkExpressions.cpp
  void expression(const clang::Expr *E, Use How = Use::Value);
  /// Walks the initializer of a member or of a variable that is not automatic.
  void initialize(const clang::Expr *Init);
  void operands(const clang::Expr &E);
  void name(const clang::ValueDecl &D, const clang::Expr &E,
            clang::NonOdrUseReason Reason, Use How);
  void variable(const clang::VarDecl &Var, clang::SourceLocation At,
                clang::NonOdrUseReason Reason, Use How);
  void member(const clang::MemberExpr &E, Use How);
  void conversion(const clang::CastExpr &Cast, Use How);
  bool loadsConstant(const clang::VarDecl &Var, const clang::Expr &E,
                     clang::NonOdrUseReason Reason);
  void value(const clang::APValue &Value, const clang::Expr &E);
  void unary(const clang::UnaryOperator &E, Use How);
  void binary(const clang::BinaryOperator &E, Use How);
  void logical(const clang::BinaryOperator &E, Use How);
  void conditional(const clang::AbstractConditionalOperator &E, Use How);
  void initializerList(const clang::Expr &List,
                       llvm::ArrayRef<const clang::Expr *> Parts,
                       const clang::Expr *Filler);
  void aggregate(llvm::ArrayRef<const clang::Expr *> Parts,
                 const clang::Expr *Filler);
  void materialize(const clang::MaterializeTemporaryExpr &E);
  void dynamicCast(const clang::CXXDynamicCastExpr &Cast);
  void typeId(const clang::CXXTypeidExpr &E);
  void throwExpression(const clang::CXXThrowExpr &E);

  // WalkCalls.cpp
  Call callOf(clang::GlobalDecl Function, clang::SourceLocation At) const;
  bool inlinesQuietly(clang::GlobalDecl Function) const;
  std::optional<Call> destructorOf(clang::QualType Type,
                                   clang::CXXDtorType Variant,
                                   clang::SourceLocation At) const;
  void destroyOn(Exit Kind, clang::QualType Type, clang::SourceLocation At,
                 clang::CXXDtorType Variant = clang::Dtor_Complete);
  void callRuntime(const char *Name, clang::SourceLocation At,
                   bool MayThrow = false, bool Returns = true);
  void callIndirectly(clang::QualType Callee, clang::SourceLocation At);
  void arguments(llvm::ArrayRef<const clang::Expr *> Arguments);
  void call(const clang::CallExpr &E, Use How);
  void callDirectly(clang::GlobalDecl Function,
                    llvm::ArrayRef<const clang::Expr *> Arguments,
                    clang::SourceLocation At, Use How);
  void callMethod(const clang::CallExpr &E, const clang::CXXMethodDecl &Method,
                  Use How);
  void callVirtually(const clang::CXXMethodDecl &Method,
                     const clang::Expr &Object, clang::SourceLocation At);
  bool callBuiltin(const clang::CallExpr &E, const clang::FunctionDecl &Callee);
  void construct(const clang::CXXConstructExpr &E);
  void callConstructor(const clang::CXXConstructorDecl &Constructor,
                       clang::CXXConstructionKind Kind,
                       clang::SourceLocation At);
  void passVTT(const clang::CXXRecordDecl &Callee, clang::SourceLocation At);
  void newExpression(const clang::CXXNewExpr &E);
  void deleteExpression(const clang::CXXDeleteExpr &E);

  const Surroundings &Unit;
  clang::ASTContext &AST;
  Flow Path;
  Aliases Locals;
  /// The function that is walked, or none for a variable.
  clang::GlobalDecl Current;
  /// Whether the function stays in the object even if nothing calls it.
  bool Exported = true;
  llvm::SmallVector<Construct, 4> Constructs;
  /// The destructors of temporaries that the variable being declared extends.
  llvm::SmallVector<Call, 2> Extended;
  /// How many values were read so far that an optimizer may know, and that it
  /// cannot.
  unsigned Knowable = 0;
  unsigned Unknowable = 0;
};

} // namespace odrscan::symbols

#endif

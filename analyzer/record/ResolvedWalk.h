//===--- ResolvedWalk.h - Visit text as Sema resolved it --------*- C++ -*-===//
// Clang's visitor shows code as it was written, or else with every implicit
// member. This one adds only the calls that the written text stands for.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_RESOLVEDWALK_H
#define ODRSCAN_ANALYZER_RECORD_RESOLVEDWALK_H

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/StmtCXX.h"

namespace odrscan {

class ResolvedWalk : public clang::ConstDynamicRecursiveASTVisitor {
public:
  ResolvedWalk() { ShouldWalkTypesOfTypeLocs = false; }

  /// The written initializers and the body of a function.
  void traverseCode(const clang::Decl *Function) {
    if (const auto *Constructor =
            llvm::dyn_cast<clang::CXXConstructorDecl>(Function))
      for (const clang::CXXCtorInitializer *Initializer : Constructor->inits())
        if (Initializer->isWritten())
          TraverseStmt(Initializer->getInit());
    TraverseStmt(Function->getBody());
  }

  void traverseImplicitInitializers(const clang::Decl *Function) {
    if (const auto *Constructor =
            llvm::dyn_cast<clang::CXXConstructorDecl>(Function))
      for (const clang::CXXCtorInitializer *Initializer : Constructor->inits())
        if (!Initializer->isWritten())
          TraverseStmt(Initializer->getInit());
  }

  bool TraverseInitListExpr(const clang::InitListExpr *List) override {
    // Only the semantic form has the constructors and conversions.
    if (const clang::InitListExpr *Semantic = List->getSemanticForm())
      List = Semantic;
    for (const clang::Stmt *Child : List->children())
      TraverseStmt(Child);
    return true;
  }

  bool VisitCXXForRangeStmt(const clang::CXXForRangeStmt *Loop) override {
    for (const clang::DeclStmt *Hidden :
         {Loop->getBeginStmt(), Loop->getEndStmt()})
      if (Hidden)
        TraverseStmt(
            llvm::cast<clang::VarDecl>(Hidden->getSingleDecl())->getInit());
    return TraverseStmt(Loop->getCond()) && TraverseStmt(Loop->getInc()) &&
           TraverseStmt(Loop->getLoopVariable()->getInit());
  }

  bool VisitBindingDecl(const clang::BindingDecl *Binding) override {
    const clang::VarDecl *Holder =
        Binding->getBinding() ? Binding->getHoldingVar() : nullptr;
    return !Holder || TraverseStmt(Holder->getInit());
  }
};

} // namespace odrscan

#endif

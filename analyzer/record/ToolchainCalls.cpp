#include "analyzer/record/ToolchainCalls.h"
#include "analyzer/record/Names.h"
#include "analyzer/record/TypeParts.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan {
namespace {

/// The callee of \p Call, if argument-dependent lookup could have changed it.
const FunctionDecl *openCalleeOf(const CallExpr *Call) {
  const FunctionDecl *Callee = Call ? Call->getDirectCallee() : nullptr;
  if (!Callee || isa<CXXMethodDecl>(Callee))
    return nullptr;
  const auto *Name = dyn_cast<DeclRefExpr>(Call->getCallee()->IgnoreImpCasts());
  if (!Name || Name->hasQualifier() ||
      (Callee->getIdentifier() && Callee->getName().starts_with("_")))
    return nullptr;
  return Callee;
}

} // namespace

std::optional<Hash> hashToolchainCalls(const NamedDecl *Instance,
                                       Files &Sources, Identity &Names,
                                       std::vector<Fact> *Facts) {
  bool IsOpen = false;
  SmallVector<Hash> Callees;
  SmallVector<const Stmt *, 32> Pending{Instance->getBody()};
  const CXXRewrittenBinaryOperator *Rewritten = nullptr;
  while (!Pending.empty()) {
    const Stmt *Next = Pending.pop_back_val();
    if (!Next)
      continue;
    llvm::append_range(Pending, Next->children());
    if (const auto *Comparison = dyn_cast<CXXRewrittenBinaryOperator>(Next))
      Rewritten = Comparison;
    const auto *Call = dyn_cast<CallExpr>(Next);
    const FunctionDecl *Callee = openCalleeOf(Call);
    IsOpen |= Callee != nullptr;
    if (!Callee || Callee->isExternC() ||
        Sources.inToolchain(Callee->getLocation()))
      continue;
    Callees.push_back(Names.of(Callee));
    if (Facts)
      Facts->push_back(
          {FactKind::Callee, Call->getExprLoc(), Callee, Callees.back(),
           Rewritten && Rewritten->getDecomposedForm().InnerBinOp == Call
               ? Rewritten
               : nullptr,
           nameOf(Callee)});
  }
  makeSet(Callees);
  Hash State = 0;
  for (const Hash Callee : Callees)
    State = combine(State, Callee);
  return IsOpen ? std::optional(State) : std::nullopt;
}

} // namespace odrscan

#include "analyzer/symbols/Dispatch.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;

namespace odrscan::symbols {

std::optional<Target> tableInstalledBy(Target Code) {
  const auto *Constructor = Code.Kind == Target::Function
                                ? dyn_cast<CXXConstructorDecl>(Code.function())
                                : nullptr;
  if (!Constructor || Code.entity().getCtorType() != Ctor_Complete ||
      !Constructor->getParent()->isDynamicClass())
    return std::nullopt;
  return Target::of(Constructor->getParent(), Target::VTable);
}

bool mayYieldObject(Target From, Target To) {
  if (To.Kind != Target::VTable)
    return To.Kind == Target::Variable || To.Kind == Target::Temporary;
  return From.Kind != Target::Function ||
         !isa<CXXConstructorDecl, CXXDestructorDecl>(From.function()) ||
         !declaresSameEntity(cast<CXXMethodDecl>(From.function())->getParent(),
                             To.record());
}

bool mayBePolymorphic(const VarDecl &Var) {
  const Type *Object = Var.getType()->getBaseElementTypeUnsafe();
  while (!Object->getPointeeType().isNull())
    Object = Object->getPointeeType()->getBaseElementTypeUnsafe();
  const CXXRecordDecl *Class = Object->getAsCXXRecordDecl();
  return Class && Class->hasDefinition() && Class->isPolymorphic();
}

SmallVector<Target, 2> functionsLeadingTo(Target Overrider, Files &Sources) {
  SmallVector<Target, 2> Named;
  const auto *Own = cast<CXXMethodDecl>(Overrider.function());
  if (isa<CXXDestructorDecl>(Own))
    return Named;
  llvm::SmallSetVector<const CXXMethodDecl *, 4> Methods;
  Methods.insert(Own);
  for (size_t Next = 0; Next < Methods.size(); ++Next) {
    const CXXMethodDecl *Method = Methods[Next];
    if (Sources.inToolchain(Method->getLocation()))
      continue;
    Named.push_back(Target::function(Method));
    Methods.insert_range(Method->overridden_methods());
  }
  return Named;
}

} // namespace odrscan::symbols

#include "analyzer/symbols/Dispatch.h"
#include "clang/AST/CXXInheritance.h"
#include "llvm/ADT/SetVector.h"
#include <set>

using namespace clang;

namespace odrscan::symbols {
namespace {

/// Whether \p Code constructs or destroys a base.
bool actsOnBase(Target Code) {
  if (Code.Kind != Target::Function)
    return false;
  if (isa<CXXConstructorDecl>(Code.function()))
    return Code.entity().getCtorType() == Ctor_Base;
  return isa<CXXDestructorDecl>(Code.function()) &&
         Code.entity().getDtorType() == Dtor_Base;
}

/// Whether \p Use, in the code for a base, may lead to a virtual call on it.
bool mayCallBack(const Reference &Use, Files &Sources) {
  if (Use.To.Kind != Target::Function)
    return Use.To.Kind == Target::VirtualCall;
  const FunctionDecl *Callee = Use.To.function();
  return Use.Does == Action::Call && !actsOnBase(Use.To) &&
         !(isa<CXXConstructorDecl, CXXDestructorDecl>(Callee) &&
           Sources.inToolchain(Callee->getLocation()));
}

/// The classes that an object may have while it gets a virtual call.
auto classesMadeIn(const Closure &Code, Files &Sources) {
  llvm::SetVector<const CXXRecordDecl *> Classes;
  for (const Closure::Node &Each : Code.nodes()) {
    const Target From = Each.Subject;
    if (const std::optional<Target> Table = tableInstalledBy(From);
        Table && Each.Referenced)
      Classes.insert(Table->record());
    if (From.Kind >= Target::VTable)
      continue;
    const bool OnBase = actsOnBase(From);
    for (const Reference &Use :
         Code.references().slice(Each.Begin, Each.End - Each.Begin))
      if (Use.To.Kind == Target::VTable && mayYieldObject(From, Use.To))
        Classes.insert(Use.To.record());
      else if (OnBase && mayCallBack(Use, Sources))
        Classes.insert(cast<CXXMethodDecl>(From.function())->getParent());
  }
  return Classes;
}

/// Two sources may have private classes of one name.
Hash identityOf(const CXXMethodDecl &Overrider, Files &Sources,
                Describer &Describe) {
  const Hash Key = Describe.keyOf(Target::function(&Overrider));
  if (Overrider.isExternallyVisible())
    return Key;
  return combine(Key, hashText(Sources.placeOf(Overrider.getLocation()).File));
}

} // namespace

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

std::vector<Hash> dispatchesIn(const Closure &Code, Files &Sources,
                               Describer &Describe) {
  std::set<std::pair<Hash, Hash>> Pairs;
  for (const CXXRecordDecl *Class : classesMadeIn(Code, Sources)) {
    if (!Class->isPolymorphic())
      continue;
    CXXFinalOverriderMap Overriders;
    Class->getFinalOverriders(Overriders);
    for (const auto &[Named, Subobjects] : Overriders) {
      if (isa<CXXDestructorDecl>(Named) ||
          Sources.inToolchain(Named->getLocation()))
        continue;
      for (const auto &Finals : llvm::make_second_range(Subobjects))
        if (const CXXMethodDecl *Final = Finals.front().Method;
            !Final->isPureVirtual())
          Pairs.emplace(Describe.keyOf(Target::function(Named)),
                        identityOf(*Final, Sources, Describe));
    }
  }
  std::vector<Hash> Keys;
  for (const auto &[Named, Overrider] : Pairs)
    llvm::append_values(Keys, Named, Overrider);
  return Keys;
}

} // namespace odrscan::symbols

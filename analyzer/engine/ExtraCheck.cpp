#include "analyzer/engine/ExtraCheck.h"
#include "analyzer/engine/Overloads.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/Sema/Sema.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace odrscan::engine {
namespace {

/// Whether Clang declares \p D by itself, wherever it is first needed.
bool isPredefined(const NamedDecl *D) {
  const auto *Function = dyn_cast<FunctionDecl>(D);
  if (!Function || isa<CXXMethodDecl>(D))
    return false;
  bool IsNothrow = false;
  return Function->getFirstDecl()->isImplicit() ||
         (Function->isReplaceableGlobalAllocationFunction(nullptr,
                                                          &IsNothrow) &&
          !IsNothrow);
}

} // namespace

void ExtraCheck::completed(const TagDecl *Tag) {
  if (Active && !InToolchain && SeenClasses.insert(Tag).second)
    Classes.push_back(Tag);
}

void ExtraCheck::focusOn(const OwnOrder &Unit) {
  Focused = true;
  if (!std::exchange(Active, false))
    return;
  for (const auto &[ID, Next] : llvm::enumerate(Unit.trace().pieces()))
    if (Next.By == Author::Toolchain && Next.File != 0 && !Unit.has(ID)) {
      Sources.markExtra(Next.File);
      Active = true;
    }
}

void ExtraCheck::needText(const NamedDecl *D, SourceLocation At) {
  if (!Active)
    return;
  if (const SourceFile &File = Sources.fileAt(At); File.Toolchain)
    Texts.try_emplace(&File, D);
}

void ExtraCheck::named(const NamedDecl *D) {
  if (!Active || !D || !SeenNames.insert(D).second || isPredefined(D))
    return;
  if (isa<UsingDecl>(D) || D->getPreviousDecl() || D->getMostRecentDecl() != D)
    Names.push_back(D);
  else
    needText(D, D->getLocation());
}

void ExtraCheck::linked(const NamedDecl *D) {
  if (!Active)
    return;
  const NamedDecl *Pattern = isInstance(D) ? patternOf(D) : nullptr;
  const NamedDecl *Written = Pattern ? Pattern : D;
  if (const NamedDecl *Definition = definitionOf(Written))
    needText(D, Definition->getLocation());
  else
    named(Written);
  const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(
      isa<TagDecl>(D) ? D : cast<Decl>(D->getDeclContext()));
  if (Class)
    needText(D, Class->getExternKeywordLoc());
  // The type_info of a pointer shows whether its class has been instantiated.
  if (Class == D && Class->hasDefinition() && !Class->isDynamicClass() &&
      !SeenClasses.contains(Class))
    needText(D, Class->getPointOfInstantiation());
}

void ExtraCheck::searched(DeclarationName Name, ArrayRef<Expr *> Arguments,
                          ADLResult &Found) {
  if (!Active || InToolchain)
    return;
  if (Focused) {
    ADLResult Own;
    for (NamedDecl *Candidate : Found)
      if (!isOnlyInExtras(Candidate))
        Own.insert(Candidate);
    Found = std::move(Own);
    return;
  }
  // Outside a template, the AST shows what was chosen.
  if (Semantics.CodeSynthesisContexts.empty())
    return;
  const auto Types = llvm::map_to_vector<2>(Arguments, [](const Expr *E) {
    CallArgument Raw = describeRawArgument(E);
    Raw.Loose = !Raw.Type.isNull() && hasConversions(Raw.Type);
    return Raw;
  });
  for (const NamedDecl *Candidate : Found)
    if (!SeenNames.contains(Candidate) &&
        mayTake(Name, Candidate->getAsFunction(), Types))
      named(Candidate);
}

bool ExtraCheck::isOnlyInExtras(const NamedDecl *D) {
  if (const auto *Using = dyn_cast<UsingDecl>(D))
    return Using->shadow_size() != 0 &&
           llvm::all_of(Using->shadows(), [this](const UsingShadowDecl *One) {
             return isOnlyInExtras(One->getTargetDecl());
           });
  const auto [Known, IsNew] = OnlyInExtras.try_emplace(D);
  if (!IsNew)
    return Known->second;
  // A friend or a local extern only refers to what is declared properly.
  const bool Proper = llvm::any_of(D->redecls(), isOrdinary);
  Known->second = llvm::all_of(D->redecls(), [&](const Decl *One) {
    return (Proper && !isOrdinary(One)) || Sources.isExtra(One->getLocation());
  });
  return Known->second;
}

void ExtraCheck::digest() {
  for (const TagDecl *Tag : std::exchange(Classes, {})) {
    const NamedDecl *Pattern = isInstance(Tag) ? patternOf(Tag) : nullptr;
    const NamedDecl *Definition = definitionOf(Pattern ? Pattern : Tag);
    if (!Definition)
      continue;
    const SourceFile *Home = &Sources.fileAt(Definition->getLocation());
    const NamedDecl *Head = headOf(Tag);
    // Only the library names its internal classes, in overloads for them.
    const bool Internal = inLibraryNamespace(Head) && Head->getIdentifier() &&
                          Head->getName().starts_with("_") &&
                          Head == Tag->getCanonicalDecl();
    if (Home->Toolchain && !Internal &&
        llvm::any_of(Head->redecls(), [&](const Decl *One) {
          return &Sources.fileAt(One->getLocation()) != Home;
        }))
      Completed.try_emplace({Head, Home}, Tag);
  }
}

void ExtraCheck::check(OwnOrder &Order) {
  if (!Active)
    return;
  digest();
  const auto Reject = [&Order](const SourceFile &File, const NamedDecl *D) {
    Order.reject({0, File.Key}, "it does not include " + File.Path +
                                    ", which matters for '" + nameOf(D) + "'");
  };
  for (const auto &[File, D] : Texts)
    if (Sources.isExtra(*File))
      Reject(*File, D);
  // Sema also meets an extra's own classes, in the overloads that it rejects.
  for (const auto &[Key, Class] : Completed)
    if (Sources.isExtra(*Key.second) &&
        llvm::any_of(Key.first->redecls(), [this](const Decl *One) {
          return !Sources.isExtra(One->getLocation());
        }))
      Reject(*Key.second, Class);
  for (const NamedDecl *D : Names) {
    if (!isOnlyInExtras(D))
      continue;
    if (const auto *Using = dyn_cast<UsingDecl>(D))
      D = Using->shadow_begin()->getTargetDecl();
    for (const Decl *One : D->redecls())
      if (Sources.isExtra(One->getLocation()))
        Reject(Sources.fileAt(One->getLocation()), D);
  }
}

} // namespace odrscan::engine

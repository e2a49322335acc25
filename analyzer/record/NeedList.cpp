#include "analyzer/record/NeedList.h"
#include "analyzer/record/Entities.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace odrscan {
namespace {

/// The internal variable that the constant \p D refers or points to, if that
/// can change.
const VarDecl *referentOf(const ValueDecl *D) {
  const auto *Constant = dyn_cast<VarDecl>(D);
  if (!Constant || !Constant->getType()->isPointerOrReferenceType())
    return nullptr;
  const VarDecl *Definition = nullptr;
  const Expr *Initializer = Constant->getAnyInitializer(Definition);
  const APValue *Value = Initializer && !Initializer->isValueDependent()
                             ? Definition->evaluateValue()
                             : nullptr;
  const auto *Object =
      Value && Value->isLValue()
          ? dyn_cast_or_null<VarDecl>(
                Value->getLValueBase().dyn_cast<const ValueDecl *>())
          : nullptr;
  return Object && !Object->isExternallyVisible() &&
                 !Object->getType().isConstant(D->getASTContext())
             ? Object
             : nullptr;
}

} // namespace

NeedList::NeedList(const ASTContext &Context, Files &Sources,
                   const NamedDecl *Entity, Meaning &Result)
    : Context(Context), Sources(Sources), Result(Result),
      IsInitializer(isa_and_present<FieldDecl>(Entity) &&
                    !Entity->isTemplated()),
      Dormant(IsInitializer || (Entity && Entity->isTemplated())) {}

void NeedList::refer(const NamedDecl *D) {
  if (!isLocal(D) || isInstance(D))
    Result.References.push_back(cast<NamedDecl>(D->getCanonicalDecl()));
}

void NeedList::needComplete(QualType T) {
  if (!Dormant && !T->isDependentType())
    needComplete(Context.getBaseElementType(T)->getAsCXXRecordDecl());
}

void NeedList::needComplete(const RecordDecl *Record) {
  if (!Record || Dormant)
    return;
  refer(Record);
  if (Record->hasNameForLinkage() && !Record->isTemplated())
    addIfInternal(Record);
}

void NeedList::need(const ValueDecl *D, NonOdrUseReason Reason) {
  const bool Lazy = isInstance(D) || D->isImplicit() ||
                    (D->getAsFunction() && D->getAsFunction()->isDefaulted());
  if (Reason == NOUR_Unevaluated || (Dormant && Lazy))
    return;
  if (Sources.inToolchain(D->getLocation())) {
    needComplete(dyn_cast<CXXRecordDecl>(D->getDeclContext()));
    return;
  }
  refer(D);
  if (Dormant && !IsInitializer)
    return;
  if (const VarDecl *Object = Reason == NOUR_Constant ? referentOf(D) : nullptr)
    need(Object, NOUR_None);
  if (Reason == NOUR_None && addIfInternal(D))
    needComplete(dyn_cast<CXXRecordDecl>(D->getDeclContext()));
}

bool NeedList::addIfInternal(const NamedDecl *D) {
  const bool IsInternal = !D->isExternallyVisible() && !isLocal(D);
  if (IsInternal)
    Result.Internals.push_back(cast<NamedDecl>(D->getCanonicalDecl()));
  return IsInternal;
}

} // namespace odrscan

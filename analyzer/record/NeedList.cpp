#include "analyzer/record/NeedList.h"
#include "analyzer/record/Entities.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace odrscan {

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
  if (Record && !Dormant)
    refer(Record);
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
  if ((!Dormant || IsInitializer) && Reason == NOUR_None && !isLocal(D) &&
      !D->isExternallyVisible())
    Result.Internals.push_back(cast<NamedDecl>(D->getCanonicalDecl()));
}

} // namespace odrscan

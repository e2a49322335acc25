#include "analyzer/record/MeaningBuilder.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "analyzer/record/TypeParts.h"
#include "clang/AST/ASTContext.h"

using namespace clang;

namespace odrscan {

Meaning MeaningBuilder::take() {
  Result.Value = Facts.hash();
  makeSet(Result.References);
  makeSet(Result.Internals);
  return std::move(Result);
}

bool MeaningBuilder::isToolchains(const Decl *D) {
  return Sources.inToolchain(D->getLocation());
}

bool MeaningBuilder::isCompleteAt(const CXXRecordDecl *Class,
                                  SourceLocation At) const {
  const CXXRecordDecl *Definition = Class->getDefinition();
  return Definition &&
         (isInstance(Definition) || (Entity && isInstance(Entity)) ||
          Context.getSourceManager().isBeforeInTranslationUnit(
              Definition->getLocation(), At));
}

void MeaningBuilder::addName(const ValueDecl *D, SourceLocation At,
                             NonOdrUseReason Reason) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    addCallee(Function, At, Reason);
  else if (const auto *Variable = dyn_cast<VarDecl>(D))
    addVariable(Variable, At, Reason);
  else if (const auto *Field = dyn_cast<FieldDecl>(D))
    addMember(Field, At);
  else if (const auto *Enumerator = dyn_cast<EnumConstantDecl>(D))
    Facts.addEnumerator(Enumerator, At);
}

void MeaningBuilder::addCallee(const FunctionDecl *Function, SourceLocation At,
                               NonOdrUseReason Reason) {
  if (!Function)
    return;
  Needs.need(Function, Reason);
  Facts.addCallee(Function, At);
}

void MeaningBuilder::addVariable(const VarDecl *Variable, SourceLocation At,
                                 NonOdrUseReason Reason) {
  if (Variable->isLocalVarDeclOrParm() && !Variable->hasExternalStorage())
    return;
  Needs.need(Variable, Reason);
  Facts.addVariable(Variable, At, Reason == NOUR_Constant);
}

void MeaningBuilder::addMember(const FieldDecl *Field, SourceLocation At) {
  const RecordDecl *Owner = Field->getParent();
  if (Owner->isDependentContext() || isToolchains(Owner))
    return;
  Needs.needComplete(Owner);
  Facts.addMember(Field, At);
}

void MeaningBuilder::addLayout(const TagDecl *Tag, SourceLocation At) {
  Facts.add({FactKind::Type, At, Tag, Shapes.of(Tag)}, [&] {
    const CharUnits Size =
        Context.getTypeSizeInChars(Context.getCanonicalTagType(Tag));
    return nameOf(Tag) + " of " + std::to_string(Size.getQuantity()) + " bytes";
  });
}

void MeaningBuilder::addStorage(QualType T, SourceLocation At) {
  const TagDecl *Tag = T->isDependentType() ? nullptr : T->getAsTagDecl();
  if (Tag && Tag->isCompleteDefinition() && !isLocal(Tag) &&
      (!Tag->hasNameForLinkage() || inLibraryNamespace(Tag)))
    addLayout(Tag, At);
}

void MeaningBuilder::addPart(QualType T, SourceLocation At,
                             const NamedDecl *Member) {
  Needs.needComplete(T);
  if (!T->isInstantiationDependentType())
    Facts.addType(T, At, Member);
}

} // namespace odrscan

#include "analyzer/record/TypeParts.h"
#include "analyzer/record/Entities.h"

using namespace clang;

namespace odrscan {

ArrayRef<const TagDecl *> TypeParts::of(QualType T) {
  const Type *Bare = T.getCanonicalType().getTypePtr();
  if (isa<BuiltinType>(Bare) || Bare->isDependentType())
    return {};
  // The entry is made first, as a local class leads back to its function.
  if (const auto [Entry, New] = Known.try_emplace(Bare); !New)
    return Entry->second;

  TagList Tags;
  if (const TagDecl *Tag = Bare->getAsTagDecl()) {
    if (!inLibraryNamespace(Tag))
      Tags.push_back(Tag->getCanonicalDecl());
    addArgumentsOf(Tags, Tag);
  } else if (const auto *Function = dyn_cast<FunctionType>(Bare)) {
    add(Tags, Function->getReturnType());
    if (const auto *Prototype = dyn_cast<FunctionProtoType>(Function))
      for (const QualType Parameter : Prototype->getParamTypes())
        add(Tags, Parameter);
  } else if (const auto *Array = dyn_cast<ArrayType>(Bare)) {
    add(Tags, Array->getElementType());
  } else if (const auto *Atomic = dyn_cast<AtomicType>(Bare)) {
    add(Tags, Atomic->getValueType());
  } else if (const QualType Pointee = Bare->getPointeeType();
             !Pointee.isNull()) {
    add(Tags, Pointee);
    if (const auto *Member = dyn_cast<MemberPointerType>(Bare))
      add(Tags, QualType(Member->getQualifier().getAsType(), 0));
  }
  makeSet(Tags);
  return Known[Bare] = ArrayRef<const TagDecl *>(Tags).copy(Storage);
}

void TypeParts::add(TagList &Tags, ArrayRef<TemplateArgument> Arguments) {
  for (const TemplateArgument &Argument : Arguments) {
    if (Argument.getKind() == TemplateArgument::Type)
      add(Tags, Argument.getAsType());
    else if (Argument.getKind() == TemplateArgument::Pack)
      add(Tags, Argument.pack_elements());
    else if (Argument.getKind() == TemplateArgument::Integral ||
             Argument.getKind() == TemplateArgument::Declaration)
      add(Tags, Argument.getNonTypeTemplateArgumentType());
  }
}

void TypeParts::addArgumentsOf(TagList &Tags, const Decl *D) {
  for (; D && !isa<NamespaceDecl, TranslationUnitDecl>(D);
       D = cast_or_null<Decl>(D->getDeclContext())) {
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(D))
      add(Tags, Class->getTemplateArgs().asArray());
    else if (const auto *Variable = dyn_cast<VarTemplateSpecializationDecl>(D))
      add(Tags, Variable->getTemplateArgs().asArray());
    else if (const auto *Function = dyn_cast<FunctionDecl>(D))
      if (const auto *Arguments = Function->getTemplateSpecializationArgs())
        add(Tags, Arguments->asArray());
  }
}

} // namespace odrscan

#include "analyzer/record/Entities.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Expr.h"

using namespace clang;

namespace odrscan {
namespace {

/// Clang applies -fvisibility-inlines-hidden only to a function with a body,
/// which a defaulted one has not until it is used.
bool isHiddenOnceUsed(const NamedDecl *Entity) {
  const auto *Function = dyn_cast<FunctionDecl>(Entity);
  if (!Function || !Function->isDefaulted() || !Function->isInlined() ||
      !Function->getLangOpts().InlineVisibilityHidden ||
      Function->getTemplateSpecializationKind() >=
          TSK_ExplicitInstantiationDeclaration)
    return false;
  return isa<CXXMethodDecl>(Function)
             ? !Function->getExplicitVisibility(NamedDecl::VisibilityForValue)
             : !Function->getLinkageAndVisibility().isVisibilityExplicit();
}

bool isDefinition(const FunctionDecl *Function) {
  if (Function->isDefaulted())
    return !Function->isDeleted() && Function->isThisDeclarationADefinition();
  return Function->doesThisDeclarationHaveABody();
}

bool isDefinition(const VarDecl *Variable) {
  if (Variable->hasInit())
    return true;
  // "const int Ring::Slots;" adds nothing to the initializer in the class.
  return Variable->isThisDeclarationADefinition() != VarDecl::DeclarationOnly &&
         !(Variable->isStaticDataMember() && Variable->getAnyInitializer());
}

bool isDefinition(const NamedDecl *D) {
  if (const auto *Tag = dyn_cast<TagDecl>(D))
    return Tag->isThisDeclarationADefinition() && Tag->hasNameForLinkage();
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return isDefinition(Function);
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    return !isa<ParmVarDecl>(D) && isDefinition(Variable);
  if (const auto *Alias = dyn_cast<TypeAliasDecl>(D))
    return Alias->getDescribedAliasTemplate() != nullptr;
  // A member without an initializer is a variant of one that has it.
  if (const auto *Field = dyn_cast<FieldDecl>(D))
    return Field->getIdentifier() && D->getASTContext().getLangOpts().CPlusPlus;
  return isa<ConceptDecl>(D);
}

TemplateSpecializationKind specializationKindOf(const Decl *D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return Function->getTemplateSpecializationKindForInstantiation();
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    return Variable->getTemplateSpecializationKindForInstantiation();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(D))
    return Class->getTemplateSpecializationKind();
  if (const auto *Enum = dyn_cast<EnumDecl>(D))
    return Enum->getTemplateSpecializationKind();
  if (const auto *Field = dyn_cast<FieldDecl>(D))
    return specializationKindOf(Field->getParent());
  return TSK_Undeclared;
}

/// The class or namespace whose linkage an entity without any of its own has.
const NamedDecl *ownerOf(const NamedDecl *Entity) {
  if (!isa<FieldDecl, TypeAliasDecl, ConceptDecl>(Entity))
    return Entity;
  const DeclContext *Scope = Entity->getDeclContext()->getRedeclContext();
  for (const auto *Tag = dyn_cast<TagDecl>(Scope);
       Tag && !Tag->hasNameForLinkage() && Tag->getParent()->isRecord();
       Tag = dyn_cast<TagDecl>(Scope))
    Scope = Tag->getParent();
  return dyn_cast<NamedDecl>(Scope);
}

Linkage functionLinkage(const FunctionDecl *Function) {
  if (!Function->isInlined())
    return Linkage::Single;
  // C's inline definitions, and GNU's, may differ from the external one.
  if (!Function->getASTContext().getLangOpts().CPlusPlus ||
      Function->hasAttr<GNUInlineAttr>())
    return Function->isInlineDefinitionExternallyVisible() ? Linkage::Single
                                                           : Linkage::Internal;
  return Linkage::Shared;
}

/// Where the part of \p Entity starts that is not its class's.
std::optional<uint32_t> startOfBody(const NamedDecl *Entity, TokenLog &Log) {
  if (const auto *Tag = dyn_cast<TagDecl>(Entity))
    return Log.find(Tag->getBraceRange().getBegin());
  if (const auto *Function = dyn_cast<FunctionDecl>(Entity)) {
    if (Function->isDefaulted() || !Function->getBody())
      return std::nullopt;
    std::optional<uint32_t> Start =
        Log.find(Function->getBody()->getBeginLoc());
    if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(Function))
      for (const CXXCtorInitializer *Initializer : Constructor->inits())
        if (Initializer->isWritten())
          if (auto At = Log.find(Initializer->getSourceRange().getBegin()))
            Start = std::min(Start.value_or(*At), *At - 1);
    return Start;
  }
  // The expression of an initializer need not start at its first token.
  SourceLocation Last = Entity->getLocation();
  if (const auto *Field = dyn_cast<FieldDecl>(Entity);
      Field && Field->isBitField())
    Last = Field->getBitWidth()->getEndLoc();
  std::optional<uint32_t> End = Log.find(Last);
  if (const auto *Declarator = dyn_cast<DeclaratorDecl>(Entity))
    if (const TypeSourceInfo *Type = Declarator->getTypeSourceInfo())
      End = std::max(End, Log.find(Type->getTypeLoc().getEndLoc()));
  return End ? std::optional(*End + 1) : std::nullopt;
}

/// In "int a = 1, b = 2", the range of b starts at the int.
bool followsSibling(const NamedDecl *Entity, TokenLog &Log, uint32_t Name) {
  const auto *Variable = dyn_cast<VarDecl>(Entity);
  if (!Variable || Variable->isTemplated())
    return false;
  const auto TypeEnd = Log.find(Variable->getTypeSpecEndLoc());
  return TypeEnd && *TypeEnd < Name && Log.has(tok::comma, {*TypeEnd, Name});
}

std::optional<uint32_t> startOf(const NamedDecl *Entity, TokenLog &Log) {
  if (isa<FieldDecl>(Entity))
    return startOfBody(Entity, Log);
  std::optional<uint32_t> Start = Log.find(Entity->getLocation());
  if (Start && followsSibling(Entity, Log, *Start))
    return Start;
  const TemplateDecl *Template = Entity->getDescribedTemplate();
  for (const SourceLocation At :
       {Entity->getBeginLoc(),
        Template ? Template->getBeginLoc() : SourceLocation()})
    if (const auto Position = Log.find(At))
      Start = std::min(Start.value_or(*Position), *Position);
  return Start;
}

std::optional<uint32_t> endOf(const NamedDecl *Entity, TokenLog &Log) {
  auto Last = Log.find(Entity->getEndLoc());
  // The range of an initializer that calls a default constructor can be empty.
  if (isa<VarDecl, FieldDecl>(Entity))
    Last = std::max(Last, Log.find(Entity->getLocation()));
  return Last ? std::optional(*Last + 1) : std::nullopt;
}

} // namespace

const NamedDecl *entityDefinedBy(const Decl *D) {
  if (const auto *Template = dyn_cast<RedeclarableTemplateDecl>(D))
    D = Template->getTemplatedDecl();
  const auto *Named = dyn_cast<NamedDecl>(D);
  if (!Named || Named->isImplicit() || Named->isInvalidDecl() ||
      !isDefinition(Named) || isInstance(Named) || isLocal(Named))
    return nullptr;
  return Named;
}

bool isInstance(const Decl *D) {
  return isTemplateInstantiation(specializationKindOf(D));
}

const NamedDecl *patternOf(const Decl *D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return Function->getTemplateInstantiationPattern();
  if (const auto *Variable = dyn_cast<VarDecl>(D))
    return Variable->getTemplateInstantiationPattern();
  if (const auto *Class = dyn_cast<CXXRecordDecl>(D))
    return Class->getTemplateInstantiationPattern();
  const auto *Field = dyn_cast<FieldDecl>(D);
  const auto *Owner =
      Field ? cast_or_null<RecordDecl>(patternOf(Field->getParent())) : nullptr;
  return Owner ? Owner->lookup(Field->getDeclName()).find_first<FieldDecl>()
               : nullptr;
}

const NamedDecl *definitionOf(const Decl *D) {
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return Function->getDefinition();
  if (const auto *Variable = dyn_cast<VarDecl>(D)) {
    const VarDecl *Initialized = nullptr;
    return Variable->getAnyInitializer(Initialized) ? Initialized
                                                    : Variable->getDefinition();
  }
  if (const auto *Tag = dyn_cast<TagDecl>(D))
    return Tag->getDefinition();
  return dyn_cast<NamedDecl>(D);
}

bool isDefinedOnUse(const Decl *D) {
  const FunctionDecl *Function = D->getAsFunction();
  return Function && Function->isDefaulted() && !Function->isUserProvided();
}

bool isLocal(const Decl *D) {
  for (const DeclContext *Scope = D->getLexicalDeclContext();
       Scope && !Scope->isFileContext(); Scope = Scope->getLexicalParent()) {
    const auto *Class = dyn_cast<CXXRecordDecl>(Scope);
    if (Scope->isFunctionOrMethod() || isa<RequiresExprBodyDecl>(Scope) ||
        (Class && Class->isLambda()))
      return true;
  }
  return false;
}

bool inLibraryNamespace(const Decl *D) {
  const NamespaceDecl *Outermost = nullptr;
  for (const DeclContext *Scope = D->getDeclContext(); Scope;
       Scope = Scope->getParent())
    if (const auto *Namespace = dyn_cast<NamespaceDecl>(Scope))
      Outermost = Namespace;
  if (!Outermost)
    return false;
  const StringRef Name = Outermost->getName();
  return Name == "std" || Name == "__cxxabiv1" || Name.starts_with("__gnu_") ||
         Name.starts_with("__pstl");
}

bool isOwnToUnit(const NamedDecl *D) {
  if (D->isCXXClassMember())
    return false;
  if (const auto *Function = dyn_cast<FunctionDecl>(D->getCanonicalDecl()))
    return Function->getStorageClass() == SC_Static && !Function->isInlined();
  const auto *Variable = dyn_cast<VarDecl>(D);
  return Variable && Variable->getStorageClass() == SC_Static &&
         !Variable->getType().isConstant(D->getASTContext());
}

EntityKind kindOf(const NamedDecl *Entity) {
  if (isa<RecordDecl>(Entity))
    return EntityKind::Class;
  if (isa<EnumDecl>(Entity))
    return EntityKind::Enum;
  if (isa<FunctionDecl>(Entity))
    return EntityKind::Function;
  if (isa<VarDecl>(Entity))
    return EntityKind::Variable;
  if (isa<FieldDecl>(Entity))
    return EntityKind::Initializer;
  return isa<ConceptDecl>(Entity) ? EntityKind::Concept : EntityKind::Alias;
}

Linkage linkageOf(const NamedDecl *Entity) {
  if (isa<TagDecl>(Entity) && !Entity->getASTContext().getLangOpts().CPlusPlus)
    return Linkage::CTag;
  const NamedDecl *Owner = ownerOf(Entity);
  if (Owner && !Owner->isExternallyVisible())
    return Linkage::Internal;
  if (Entity->isTemplated() || isInstance(Entity))
    return Linkage::Shared;
  if (const auto *Function = dyn_cast<FunctionDecl>(Entity))
    return functionLinkage(Function);
  if (const auto *Variable = dyn_cast<VarDecl>(Entity))
    return Variable->isInline() || Variable->getLexicalDeclContext()->isRecord()
               ? Linkage::Shared
               : Linkage::Single;
  return Linkage::Shared;
}

Form formOf(const NamedDecl *Entity) {
  if (Entity->isTemplated())
    return Form::Template;
  for (const Decl *D = Entity; D; D = dyn_cast<TagDecl>(D->getDeclContext()))
    if (specializationKindOf(D) == TSK_ExplicitSpecialization)
      return Form::Specialization;
  return Form::Plain;
}

Visibility visibilityOf(const NamedDecl *Entity) {
  if (isHiddenOnceUsed(Entity))
    return Visibility::Hidden;
  const NamedDecl *Owner = ownerOf(Entity);
  switch (Owner
              ? Owner->getVisibility()
              : Entity->getASTContext().getLangOpts().getTypeVisibilityMode()) {
  case HiddenVisibility:
    return Visibility::Hidden;
  case ProtectedVisibility:
    return Visibility::Protected;
  case DefaultVisibility:
    break;
  }
  return Visibility::Default;
}

SmallVector<TokenSpan> tokensOf(const NamedDecl *Entity,
                                ArrayRef<const NamedDecl *> Nested,
                                TokenLog &Log) {
  if (const auto *Field = dyn_cast<FieldDecl>(Entity);
      Field && !Field->hasInClassInitializer()) {
    const auto Name = Log.find(Field->getLocation());
    return Name ? SmallVector<TokenSpan>{{*Name, *Name + 1}}
                : SmallVector<TokenSpan>();
  }
  const auto Start = startOf(Entity, Log);
  const auto End = endOf(Entity, Log);
  if (!Start || !End || *End < *Start)
    return {};
  SmallVector<TokenSpan> Spans;
  uint32_t Next = *Start;
  for (const NamedDecl *Inner : Nested) {
    const auto From = startOfBody(Inner, Log);
    const auto To = endOf(Inner, Log);
    if (From && To && Next <= *From && *From <= *To && *To <= *End) {
      Spans.push_back({Next, *From});
      Next = *To;
    }
  }
  Spans.push_back({Next, *End});
  return Spans;
}

} // namespace odrscan

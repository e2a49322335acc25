#include "analyzer/record/Summarizer.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "analyzer/record/ToolchainCalls.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Mangle.h"

using namespace clang;

namespace odrscan {
namespace {

/// Whether the ABI names \p D alike in every unit.
bool isMangled(const NamedDecl *D) {
  if (D->isTemplated() || !isa<TagDecl, FunctionDecl, VarDecl>(D))
    return false;
  if (const auto *Tag = dyn_cast<TagDecl>(D))
    if (!D->getASTContext().getLangOpts().CPlusPlus)
      return Tag->hasNameForLinkage();
  return D->isExternallyVisible();
}

GlobalDecl globalOf(const NamedDecl *D, bool BaseObject = false) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(D))
    return {Constructor, BaseObject ? Ctor_Base : Ctor_Complete};
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(D))
    return {Destructor, BaseObject ? Dtor_Base : Dtor_Complete};
  if (const auto *Function = dyn_cast<FunctionDecl>(D))
    return {Function};
  return {cast<VarDecl>(D)};
}

/// Whether a project can name \p D, and so specialize it.
bool isPublic(const NamedDecl *D) {
  for (; D; D = dyn_cast<TagDecl>(D->getDeclContext()))
    if (D->getIdentifier() && D->getName().starts_with("_"))
      return false;
  return true;
}

bool canBeReferredTo(const NamedDecl *Internal) {
  if (const auto *Field = dyn_cast<FieldDecl>(Internal))
    return Field->hasInClassInitializer();
  return isa<FunctionDecl, VarDecl, CXXRecordDecl>(Internal);
}

/// The members that run for the users of \p Class without being named by them.
void addUnnamedUses(std::vector<const NamedDecl *> &Uses,
                    const CXXRecordDecl *Class) {
  for (const CXXMethodDecl *Method : Class->methods())
    if (Method->isUserProvided() &&
        (Method->isVirtual() || isa<CXXDestructorDecl>(Method)))
      Uses.push_back(Method);
  for (const FieldDecl *Field : Class->fields())
    if (Field->hasInClassInitializer())
      Uses.push_back(Field);
}

} // namespace

Summarizer::Summarizer(ASTContext &Context, Files &Sources, TokenLog &Tokens,
                       Mangler &Symbols, TypeParts &Parts)
    : Context(Context), Sources(Sources), Tokens(Tokens), Symbols(Symbols),
      Parts(Parts), Names(Context), Shapes(Context, Sources, Names),
      Meanings(Context, Sources, Names, Shapes) {}

std::string Summarizer::symbolOf(const NamedDecl *D) {
  if (!isMangled(D))
    return {};
  const auto *Tag = dyn_cast<TagDecl>(D);
  if (!Tag)
    return Symbols.symbolOf(globalOf(D));
  std::string Symbol;
  llvm::raw_string_ostream Out(Symbol);
  if (Context.getLangOpts().CPlusPlus) {
    Symbols.context().mangleCXXRTTIName(Context.getCanonicalTagType(Tag), Out);
  } else {
    const std::string Name = nameOf(Tag);
    const StringRef Own = StringRef(Name).substr(Name.rfind(':') + 1);
    Out << "_ZTS" << Own.size() << Own;
  }
  return Symbol;
}

Hash Summarizer::keyOf(const NamedDecl *D) {
  if (!isMangled(D))
    return Names.of(D);
  if (!isa<TagDecl>(D))
    return Symbols.keyOf(globalOf(D));
  Hash &Key = TagKeys[D->getCanonicalDecl()];
  if (Key == 0)
    Key = hashText(symbolOf(D));
  return Key;
}

Summary Summarizer::ofWritten(const NamedDecl *Entity) {
  Summary Result{.Decl = Entity};
  if (!isDefinedOnUse(Entity))
    Result.Links = Meanings.ofEntity(Entity);
  Definition &Def = Result.Def;
  Def.Origin = formOf(Entity);
  Def.Link = linkageOf(Entity);
  if (Def.Link == Linkage::Internal) {
    if (!canBeReferredTo(Entity))
      return Result;
    if (const auto *Class = dyn_cast<CXXRecordDecl>(Entity))
      addUnnamedUses(Result.Links.Internals, Class);
  }
  describe(Result, Entity);
  Def.Name = nameOf(Entity);
  Def.Visible = visibilityOf(Entity);
  auto Spans = tokensOf(Entity, Result.Links.Nested, Tokens);
  Def.Tokens = Tokens.hash(Spans);
  if (const auto Name = Tokens.find(Entity->getLocation());
      Name && !Spans.empty() && isa<FunctionDecl, VarDecl>(Entity)) {
    Spans.front().Begin = *Name;
    Def.Body = Tokens.hash(Spans);
  }
  return Result;
}

Summary Summarizer::ofMade(const NamedDecl *Entity) {
  Summary Result{.Decl = Entity};
  const FunctionDecl *Function = Entity->getAsFunction();
  const NamedDecl *Pattern = patternOf(Entity);
  if (Sources.inToolchain((Pattern ? Pattern : Entity)->getLocation())) {
    if (Pattern && !(Function && Function->isDefaulted()))
      describeToolchainInstance(Result, Pattern);
    return Result;
  }
  Result.Links = Meanings.ofEntity(Entity);
  if (!Pattern || (Function && Function->isDefaulted()))
    return Result;
  // A generic lambda is part of the entity around it.
  const NamedDecl *Origin = Pattern;
  while (isLocal(Origin) &&
         isa<NamedDecl>(cast<Decl>(Origin->getDeclContext())))
    Origin = cast<NamedDecl>(cast<Decl>(Origin->getDeclContext()));
  if (const NamedDecl *Outer = isInstance(Origin) ? patternOf(Origin) : nullptr)
    Origin = Outer;
  Result.Links.References.push_back(
      cast<NamedDecl>(Origin->getCanonicalDecl()));
  Result.Def.Link = linkageOf(Entity);
  // Other internal instances are over types that no shared definition can name.
  if (Result.Def.Link == Linkage::Internal &&
      (isa<TagDecl>(Entity) || Origin->isExternallyVisible()))
    return Result;
  if (Result.Def.Link == Linkage::Internal)
    Result.Links.Internals.push_back(Result.Links.References.back());
  Result.Def.Origin = Form::Instance;
  Result.Def.Pattern = keyOf(Origin);
  describe(Result, Pattern);
  return Result;
}

/// The toolchain's own differences do not count. What does is that the project
/// has not specialized the template here, and which of its functions are
/// called.
void Summarizer::describeToolchainInstance(Summary &Result,
                                           const NamedDecl *Pattern) {
  const NamedDecl *Entity = Result.Decl;
  if (isa<VarDecl>(Entity) || isLocal(Entity) || !Entity->isExternallyVisible())
    return;
  TagList Tags;
  Parts.addArgumentsOf(Tags, Entity);
  if (Tags.empty())
    return;
  const std::optional<Hash> Calls = hashToolchainCalls(Entity, Sources, Names);
  if (!Calls && !isPublic(Entity))
    return;
  Definition &Def = Result.Def;
  Def.Key = keyOf(Entity);
  Def.Kind = kindOf(Entity);
  Def.Origin = Form::ToolchainInstance;
  Def.Meaning = Calls.value_or(0);
  Def.Pattern = hashText("toolchain");
  Result.File = &Sources.fileAt(Pattern->getLocation());
  Def.Line = Sources.sources().getExpansionLineNumber(Pattern->getLocation());
  if (const auto *Owner = dyn_cast<CXXRecordDecl>(Entity->getDeclContext()))
    Result.Links.References.push_back(Owner->getCanonicalDecl());
}

std::vector<Fact> Summarizer::factsOf(const Summary &Made) {
  std::vector<Fact> Facts;
  if (Made.Def.Origin == Form::ToolchainInstance)
    hashToolchainCalls(Made.Decl, Sources, Names, &Facts);
  else
    Meanings.ofEntity(Made.Decl, &Facts);
  return Facts;
}

void Summarizer::describe(Summary &Result, const NamedDecl *Source) {
  const NamedDecl *Entity = Result.Decl;
  const SourceManager &Manager = Sources.sources();
  const auto [File, Offset] =
      Manager.getDecomposedExpansionLoc(Source->getLocation());
  Result.File = &Sources.fileOf(File);
  Definition &Def = Result.Def;
  Def.Line = Manager.getLineNumber(File, Offset);
  Def.Column = Manager.getColumnNumber(File, Offset);
  Def.Key = keyOf(Entity);
  Def.Kind = kindOf(Entity);
  Def.Meaning = Result.Links.Value;
  Def.Mutable = Result.Links.Mutable;
  if (const auto *Tag = dyn_cast<TagDecl>(Entity); Tag && !Tag->isTemplated())
    Def.Layout = Shapes.of(Tag);
  if (!isMangled(Entity))
    return;
  if (isa<CXXConstructorDecl, CXXDestructorDecl>(Entity))
    Def.BaseKey = Symbols.keyOf(globalOf(Entity, /*BaseObject=*/true));
  Def.Reaches = reachOf(Entity);
}

void Summarizer::addMembers(TagList &Tags, const RecordDecl *Record) {
  for (const FieldDecl *Field : Record->fields()) {
    Parts.add(Tags, Field->getType());
    const RecordDecl *Inner =
        Context.getBaseElementType(Field->getType())->getAsRecordDecl();
    if (Inner && !Inner->hasNameForLinkage())
      addMembers(Tags, Inner);
  }
  if (const auto *Class = dyn_cast<CXXRecordDecl>(Record)) {
    for (const CXXBaseSpecifier &Base : Class->bases())
      Parts.add(Tags, Base.getType());
    for (const CXXMethodDecl *Method : Class->methods())
      if (Method->isVirtual())
        Parts.add(Tags, Method->getType());
  }
}

std::vector<Hash> Summarizer::reachOf(const NamedDecl *Entity) {
  TagList Tags;
  if (const auto *Record = dyn_cast<RecordDecl>(Entity))
    addMembers(Tags, Record);
  else if (const auto *Value = dyn_cast<ValueDecl>(Entity))
    Parts.add(Tags, Value->getType());
  if (const auto *Method = dyn_cast<CXXMethodDecl>(Entity))
    Parts.add(Tags, Context.getCanonicalTagType(Method->getParent()));
  std::vector<Hash> Keys;
  for (const TagDecl *Tag : Tags)
    if (Tag->hasNameForLinkage() && isMangled(Tag) &&
        Tag != Entity->getCanonicalDecl())
      Keys.push_back(keyOf(Tag));
  makeSet(Keys);
  return Keys;
}

} // namespace odrscan

#include "analyzer/symbols/Describer.h"
#include "analyzer/symbols/Constants.h"
#include "analyzer/symbols/Signature.h"
#include "analyzer/symbols/Tables.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"
#include "clang/AST/Mangle.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

SymbolKind kindOf(Target Subject) {
  switch (Subject.Kind) {
  case Target::Function:
    return SymbolKind::Function;
  case Target::Variable:
  case Target::ParameterObject:
    return SymbolKind::Variable;
  case Target::VTable:
  case Target::VTT:
  case Target::ConstructionVTable:
  case Target::TypeInfo:
  case Target::TypeName:
    return SymbolKind::Table;
  default:
    return SymbolKind::Support;
  }
}

/// A unit that only needs a symbol goes by attributes and pragmas, and not by
/// -fvisibility.
Visibility visibilityOf(Target Subject, bool Defined) {
  if (Subject.Kind == Target::ThreadWrapper ||
      Subject.Kind == Target::Terminate)
    return Visibility::Hidden;
  if (Subject.Kind == Target::RuntimeData &&
      StringRef(Subject.subject<char>()) == "__dso_handle")
    return Visibility::Hidden;
  const bool OfType =
      Subject.Kind == Target::TypeInfo || Subject.Kind == Target::TypeName;
  const NamedDecl *Owner = ownerOf(Subject);
  LinkageInfo Info;
  if (Owner)
    Info = Owner->getLinkageAndVisibility();
  else if (OfType)
    Info = Subject.type()->getLinkageAndVisibility();
  if ((!Defined && !Info.isVisibilityExplicit()) ||
      Info.getVisibility() == DefaultVisibility)
    return Visibility::Default;
  return Info.getVisibility() == HiddenVisibility ? Visibility::Hidden
                                                  : Visibility::Protected;
}

Binding bindingOf(Linkage Link) {
  switch (Link) {
  case Linkage::Weak:
    return Binding::Weak;
  case Linkage::Common:
    return Binding::Common;
  case Linkage::Instantiation:
    return Binding::Instantiation;
  default:
    return Binding::Strong;
  }
}

/// Where \p Owner is defined. For a member of a class that is instantiated
/// explicitly, that is the instantiation.
SourceLocation definitionPlace(const NamedDecl &Owner, Linkage Link) {
  if (Link != Linkage::Instantiation)
    return Owner.getLocation();
  for (const Decl *Scope = &Owner; !isa<TranslationUnitDecl>(Scope);
       Scope = cast<Decl>(Scope->getDeclContext()))
    if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(Scope))
      if (Class->getSpecializationKind() == TSK_ExplicitInstantiationDefinition)
        return Scope->getMostRecentDecl()->getLocation();
  const NamedDecl *Pattern = patternOf(Owner);
  return (Pattern ? *Pattern : Owner).getLocation();
}

GlobalDecl entityOf(Target Subject) {
  if (Subject.Kind == Target::Function)
    return Subject.entity();
  return Subject.variable();
}

} // namespace

void FirstLocation::add(SourceLocation Other, Files &Sources) {
  const auto [ID, OtherOffset] =
      Sources.sources().getDecomposedExpansionLoc(Other);
  const SourceFile &OtherFile = Sources.fileOf(ID);
  if (OtherFile.Path.empty() ||
      (File && std::tie(File->Toolchain, File->Path, Offset) <=
                   std::tie(OtherFile.Toolchain, OtherFile.Path, OtherOffset)))
    return;
  At = Other;
  File = &OtherFile;
  Offset = OtherOffset;
}

std::string Describer::nameOf(Target Subject) {
  auto &Context = cast<ItaniumMangleContext>(Names.context());
  std::string Name;
  llvm::raw_string_ostream Out(Name);
  switch (Subject.Kind) {
  case Target::VirtualCall:
    llvm_unreachable("a virtual call has no symbol");
  case Target::Function:
  case Target::Variable:
    return Names.symbolOf(entityOf(Subject));
  case Target::Thunk:
    mangleThunk(Context, Subject, Out);
    break;
  case Target::Guard:
    Context.mangleStaticGuardVariable(Subject.variable(), Out);
    break;
  case Target::ThreadWrapper:
    Context.mangleItaniumThreadLocalWrapper(Subject.variable(), Out);
    break;
  case Target::ThreadInit:
    Context.mangleItaniumThreadLocalInit(Subject.variable(), Out);
    break;
  case Target::Temporary:
    Context.mangleReferenceTemporary(
        cast<VarDecl>(ownerOf(Subject)),
        Subject.subject<MaterializeTemporaryExpr>()->getManglingNumber(), Out);
    break;
  case Target::ParameterObject:
    Context.mangleName(ownerOf(Subject), Out);
    break;
  case Target::VTable:
    Context.mangleCXXVTable(Subject.record(), Out);
    break;
  case Target::VTT:
    Context.mangleCXXVTT(Subject.record(), Out);
    break;
  case Target::ConstructionVTable:
    mangleConstructionVTable(Context, Subject, Out);
    break;
  case Target::TypeInfo:
    Context.mangleCXXRTTI(Subject.type(), Out);
    break;
  case Target::TypeName:
    Context.mangleCXXRTTIName(Subject.type(), Out);
    break;
  case Target::Runtime:
  case Target::RuntimeData:
  case Target::Terminate:
    return Subject.subject<char>();
  }
  return Name;
}

Hash Describer::keyOf(Target Subject) {
  if (Subject.Kind == Target::Function || Subject.Kind == Target::Variable)
    return Names.keyOf(entityOf(Subject));
  return hashText(nameOf(Subject));
}

MergedSymbol Describer::merged(Target Subject) {
  return {keyOf(Subject), visibilityOf(Subject, true), kindOf(Subject)};
}

Symbol Describer::common(Target Subject) {
  Symbol Result{.Name = nameOf(Subject), .Kind = kindOf(Subject)};
  const NamedDecl *Owner = ownerOf(Subject);
  if (const NamedDecl *Pattern = Owner ? patternOf(*Owner) : nullptr)
    Result.Pattern = DefinitionKey(Pattern);
  if (Subject.Kind == Target::Function || Subject.Kind == Target::Variable)
    describeType(*cast<ValueDecl>(Owner), Names.context(), Result);
  return Result;
}

Symbol Describer::defined(Target Subject, Linkage Link) {
  Symbol Result = common(Subject);
  const NamedDecl &Owner = *ownerOf(Subject);
  Result.Bind = bindingOf(Link);
  Result.Visible = visibilityOf(Subject, true);
  Result.At = Sources.placeOf(definitionPlace(Owner, Link));
  Result.Dynamic =
      Subject.Kind == Target::Variable && isDynamic(cast<VarDecl>(Owner));
  return Result;
}

Symbol Describer::needed(Target Subject, SourceLocation FirstUse) {
  Symbol Result = common(Subject);
  Result.Bind = Binding::Needed;
  Result.Visible = visibilityOf(Subject, false);
  Result.At = Sources.placeOf(FirstUse);
  const NamedDecl *Owner = ownerOf(Subject);
  if (!Owner) {
    Result.DeclaredByToolchain = true;
    return Result;
  }
  const auto *Value = dyn_cast<ValueDecl>(Owner);
  if (Subject.Kind == Target::ThreadInit || (Value && Value->isWeak()))
    Result.Bind = Binding::NeededWeak;
  if (Owner->hasAttr<WeakRefAttr>())
    if (const auto *Alias = Owner->getAttr<AliasAttr>())
      Result.Name = Alias->getAliasee();
  findDeclaration(*Owner, Result);
  explainAbsence(Subject, *Owner, Result);
  return Result;
}

void Describer::findDeclaration(const NamedDecl &Owner, Symbol &Result) {
  const NamedDecl *Pattern = patternOf(Owner);
  FirstLocation First;
  const auto Consider = [&](const Decl &Each) {
    // Clang declares operator new and C's builtins where they are first used.
    const bool Predefined =
        Each.isImplicit() && !isa<CXXMethodDecl>(Each) &&
        (Each.getLocation().isInvalid() || Each.hasAttr<BuiltinAttr>());
    Result.DeclaredByToolchain |=
        Predefined || Sources.inToolchain(Each.getLocation());
    if (!Predefined && !Sources.isExtra(Each.getLocation()))
      First.add(Each.getLocation(), Sources);
  };
  if (const auto *Class = dyn_cast<CXXRecordDecl>(&Owner)) {
    const CXXRecordDecl *Written = Class->getTemplateInstantiationPattern();
    Consider(Written ? *Written : *Class);
  } else {
    for (const Decl *Each : (Pattern ? *Pattern : Owner).redecls())
      Consider(*Each);
  }
  Result.Declared = Sources.placeOf(First.get());
}

void Describer::explainAbsence(Target Subject, const NamedDecl &Owner,
                               Symbol &Result) {
  const TemplateSpecializationKind Kind = specializationOf(Owner);
  const auto *Function = dyn_cast<FunctionDecl>(&Owner);
  const auto *Var = dyn_cast<VarDecl>(&Owner);
  const bool Unseen =
      (Function && !Function->hasBody()) || (Var && !definitionOf(Var));
  if (Kind == TSK_ExplicitInstantiationDeclaration) {
    Result.Why = Absence::ExternTemplate;
  } else if (Unseen && isTemplateInstantiation(Kind)) {
    Result.Why = Absence::TemplateWithoutBody;
  } else if (Links.isHeldBack(Owner)) {
    Result.Why = Absence::NoImplicitTemplates;
  } else if (Function && Function->isInlined()) {
    Result.Why = Absence::InlineWithoutBody;
  } else if (kindOf(Subject) == SymbolKind::Table) {
    const CXXMethodDecl *Key =
        AST.getCurrentKeyFunction(cast<CXXRecordDecl>(&Owner));
    const auto *Destructor = dyn_cast<CXXDestructorDecl>(Key);
    Result.Why = Absence::KeyFunction;
    Result.KeyFunction = Names.symbolOf(
        Destructor ? GlobalDecl(Destructor, Dtor_Complete) : GlobalDecl(Key));
  }
}

} // namespace odrscan::symbols

#include "analyzer/symbols/Roots.h"
#include "analyzer/symbols/Linkage.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclFriend.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

struct Ranked {
  Target Subject;
  /// Instances come at the end of the unit, and tables after them.
  enum : uint8_t { InHeader, InMainFile, Instance, Table } Stage = InHeader;
  StringRef File;
  unsigned Offset = 0;
  /// Orders the roots of one template, or of one use of a macro.
  Hash Rank = 0;

  /// Orders the variants of one function.
  unsigned Variant = 0;

  auto order() const { return std::tie(Stage, File, Offset, Rank, Variant); }
};

Ranked rank(Target Subject, Files &Sources, Mangler &Names) {
  const NamedDecl &Owner = *ownerOf(Subject);
  const SourceManager &Manager = Sources.sources();
  const auto [File, Offset] =
      Manager.getDecomposedExpansionLoc(Owner.getLocation());
  Ranked Result{Subject, Ranked::InHeader, Sources.fileOf(File).Path, Offset,
                Owner.getLocation().getRawEncoding()};
  if (Subject.Kind == Target::VTable) {
    Result.Stage = Ranked::Table;
  } else if (isTemplateInstantiation(specializationOf(Owner))) {
    Result.Stage = Ranked::Instance;
    if (Owner.isExternallyVisible())
      Result.Rank = Names.keyOf(Subject.Kind == Target::Function
                                    ? Subject.entity()
                                    : GlobalDecl(Subject.variable()));
  } else if (Sources.inUnitSource(Owner.getLocation())) {
    Result.Stage = Ranked::InMainFile;
  }
  return Result;
}

} // namespace

void visitVariants(const FunctionDecl &Function, TargetSink Found) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function)) {
    Found(Target::function({Constructor, Ctor_Base}));
    if (!Constructor->getParent()->isAbstract())
      Found(Target::function({Constructor, Ctor_Complete}));
  } else if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Function)) {
    Found(Target::function({Destructor, Dtor_Base}));
    Found(Target::function({Destructor, Dtor_Complete}));
    if (Destructor->isVirtual())
      Found(Target::function({Destructor, Dtor_Deleting}));
  } else {
    Found(Target::function(&Function));
  }
}

void Roots::digest() {
  for (const Decl *D : Queue)
    visit(*D);
  Queue.clear();
}

void Roots::visit(const Decl &D) {
  if (D.isInvalidDecl())
    return;
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    if (mayBeRoot(*Function) && !D.isTemplated())
      Candidates.push_back(Function);
  } else if (const auto *Var = dyn_cast<VarDecl>(&D)) {
    // Whether a constant is emitted does not depend on what follows it.
    if (!D.isTemplated() && (!Var->isConstexpr() || isRoot(*Var)))
      Candidates.push_back(Var);
    if (const auto *Decomposition = dyn_cast<DecompositionDecl>(Var))
      for (const BindingDecl *Binding : Decomposition->flat_bindings())
        if (const VarDecl *Holder = Binding->getHoldingVar())
          visit(*Holder);
  } else if (const auto *Friend = dyn_cast<FriendDecl>(&D)) {
    if (const NamedDecl *Declared = Friend->getFriendDecl())
      visit(*Declared);
  } else if (const auto *Text = dyn_cast<FileScopeAsmDecl>(&D)) {
    Assembly.push_back(Text);
  } else if (isa<NamespaceDecl, LinkageSpecDecl, ExportDecl, CXXRecordDecl>(
                 D) &&
             !D.isTemplated()) {
    for (const Decl *Member : cast<DeclContext>(D).decls())
      visit(*Member);
  }
}

bool Roots::mayBeRoot(const FunctionDecl &Function) const {
  if (Function.hasAttrs() &&
      (Function.hasDefiningAttr() || Function.hasAttr<UsedAttr>() ||
       Function.hasAttr<ConstructorAttr>() ||
       Function.hasAttr<DestructorAttr>() || Function.hasAttr<GNUInlineAttr>()))
    return true;
  if (!Function.doesThisDeclarationHaveABody())
    return Function.doesDeclarationForceExternallyVisibleDefinition();
  if (!AST.getLangOpts().CPlusPlus)
    return Function.getStorageClass() != SC_Static;
  // An explicit instantiation that comes later adds the function again.
  const TemplateSpecializationKind Kind =
      Function.getTemplateSpecializationKind();
  if (isTemplateInstantiation(Kind))
    return Kind == TSK_ExplicitInstantiationDefinition;
  const auto *Method = dyn_cast<CXXMethodDecl>(&Function);
  return !Function.isInlined() ||
         (Method && Method->isVirtual() && Method->isOutOfLine());
}

bool Roots::isRoot(const ValueDecl &D) const {
  if (const auto *Function = dyn_cast<FunctionDecl>(&D)) {
    if (D.hasAttr<WeakRefAttr>() || Function->isImmediateFunction())
      return false;
    return D.hasDefiningAttr() ||
           (Function->hasBody() && AST.DeclMustBeEmitted(&D));
  }
  const auto &Var = cast<VarDecl>(D);
  if (Var.isThisDeclarationADefinition() != VarDecl::DeclarationOnly)
    return AST.DeclMustBeEmitted(&D);
  // A constant member that is declared again outside its class.
  return AST.getInlineVariableDefinitionKind(&Var) ==
         ASTContext::InlineVariableDefinitionKind::Strong;
}

std::vector<Target> Roots::targets(Files &Sources, Mangler &Names) {
  digest();
  std::vector<Ranked> Found;
  const auto Add = [&](Target Subject) {
    Found.push_back(rank(Subject, Sources, Names));
    Found.back().Variant = Found.size();
  };
  for (const ValueDecl *D : Candidates) {
    if (!isRoot(*D))
      continue;
    if (const auto *Function = dyn_cast<FunctionDecl>(D))
      visitVariants(*Function, Add);
    else
      Add(Target::of(cast<VarDecl>(D)));
  }
  for (const CXXRecordDecl *Class : Tables)
    Add(Target::of(Class, Target::VTable));
  llvm::sort(Found, [](const Ranked &A, const Ranked &B) {
    return A.order() < B.order();
  });
  std::vector<Target> Result;
  Result.reserve(Found.size());
  for (const Ranked &Each : Found)
    Result.push_back(Each.Subject);
  return Result;
}

} // namespace odrscan::symbols

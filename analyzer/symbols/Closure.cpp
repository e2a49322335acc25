#include "analyzer/symbols/Closure.h"
#include "analyzer/symbols/Constants.h"
#include "analyzer/symbols/Tables.h"
#include "analyzer/symbols/Walker.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// The variant of \p Function that holds its local statics.
Target enclosingTarget(const FunctionDecl &Function) {
  if (const auto *Constructor = dyn_cast<CXXConstructorDecl>(&Function))
    return Target::function({Constructor, Ctor_Base});
  if (const auto *Destructor = dyn_cast<CXXDestructorDecl>(&Function))
    return Target::function({Destructor, Dtor_Base});
  return Target::function(&Function);
}

/// Whether the code generator emits the root as soon as it sees it.
bool isEager(const Closure::Node &Root) {
  return Root.Link != Linkage::Instantiation &&
         (Root.Link != Linkage::Merged ||
          Root.Subject.Kind != Target::Variable);
}

} // namespace

bool Closure::Node::isMerged() const {
  if (Link != Linkage::Merged)
    return false;
  return Subject.Kind != Target::Function || Addressed || Root ||
         !isAlwaysInlined(*cast<FunctionDecl>(ownerOf(Subject)));
}

Closure::Closure(ASTContext &AST, const CodeGenOptions &Options,
                 const Linkages &Links, ArrayRef<Target> Roots)
    : AST(AST), Options(Options), Links(Links) {
  for (const Target Subject : Roots) {
    const uint32_t Index = nodeOf(Subject);
    Nodes[Index].Root = true;
    if (isEager(Nodes[Index]))
      emit(Index);
  }
  drain();
  markHeld(Strength::Droppable);
  markHeld(Strength::Firm);
}

uint32_t Closure::nodeOf(Target Subject) {
  const auto [Entry, IsNew] =
      Indexes.try_emplace(Subject.identity(), Nodes.size());
  if (IsNew) {
    Pending.push_back(Nodes.size());
    Nodes.push_back({Subject, Links.of(Subject)});
  }
  return Entry->second;
}

void Closure::drain() {
  std::vector<uint32_t> Stack;
  while (true) {
    // Tables go first, and what they point to joins the same batch.
    size_t Next = 0;
    while (Next < Pending.size()) {
      const uint32_t Index = Pending[Next++];
      if (Nodes[Index].Subject.Kind >= Target::VTable)
        emit(Index);
    }
    Stack.insert(Stack.end(), Pending.rbegin(), Pending.rend());
    Pending.clear();
    if (Stack.empty())
      return;
    const uint32_t Index = Stack.back();
    Stack.pop_back();
    emit(Index);
  }
}

void Closure::emit(uint32_t Index) {
  Node &Subject = Nodes[Index];
  if (Subject.Emitted || Subject.Link == Linkage::Elsewhere)
    return;
  Subject.Emitted = true;
  Subject.Begin = References.size();
  collect(Subject);
  Subject.End = References.size();
  // This adds nodes, which may move the one above.
  for (const Reference &Found : llvm::drop_begin(References, Subject.Begin))
    note(Found);
}

void Closure::note(const Reference &Found) {
  Referents.push_back(nodeOf(Found.To));
  Node &To = Nodes[Referents.back()];
  if (Found.Hold == Strength::Mention)
    return;
  To.Referenced = true;
  if (Found.Does == Action::Call || std::exchange(To.Addressed, true))
    return;
  if (Found.To.Kind == Target::Function && To.Link == Linkage::Local &&
      equalsBaseVariant(Found.To.entity()))
    Nodes[nodeOf(Target::function(baseVariantOf(Found.To.entity())))]
        .Addressed = true;
}

void Closure::collect(Node &Emitted) {
  const Target Subject = Emitted.Subject;
  const NamedDecl *Owner = ownerOf(Subject);
  const SourceLocation At = Owner ? Owner->getLocation() : SourceLocation();
  const auto Refer = [&](Target To) { References.push_back({To, At}); };
  switch (Subject.Kind) {
  case Target::Function:
    collectFunction(Emitted);
    if (Emitted.Link != Linkage::Borrowed)
      visitThunks(AST, Subject, Refer);
    return;
  case Target::Thunk:
    return References.push_back(
        {Subject.as(Target::Function), At, Strength::Firm, Action::Call});
  case Target::Variable:
    return collectVariable(Subject);
  case Target::ThreadWrapper:
    Refer(Subject.as(Target::Variable));
    if (needsThreadInit(*Subject.variable()))
      Refer(Subject.as(Target::ThreadInit));
    return;
  case Target::Temporary: {
    const auto *E = Subject.subject<MaterializeTemporaryExpr>();
    const APValue *Value = E->getOrCreateValue(false);
    if (Value && hasConstantValue(*cast<VarDecl>(Owner)))
      visitValue(AST, *Value,
                 E->getSubExpr()->skipRValueSubobjectAdjustments()->getType(),
                 Refer);
    return;
  }
  case Target::ParameterObject: {
    const auto *Object = cast<TemplateParamObjectDecl>(Owner);
    return visitValue(AST, Object->getValue(), Object->getType(), Refer);
  }
  case Target::VTable:
  case Target::VTT:
  case Target::ConstructionVTable:
  case Target::TypeInfo:
    return visitTable(AST, Subject, Refer);
  case Target::Terminate:
    Refer(Target::runtime("__cxa_begin_catch"));
    return Refer(Target::runtime("_ZSt9terminatev"));
  case Target::VirtualCall:
  case Target::Guard:
  case Target::ThreadInit:
  case Target::TypeName:
  case Target::Runtime:
  case Target::RuntimeData:
    return;
  }
}

void Closure::collectFunction(Node &Emitted) {
  GlobalDecl Function = Emitted.Subject.entity();
  const auto &Owner = *cast<FunctionDecl>(ownerOf(Emitted.Subject));
  if (!Owner.doesThisDeclarationHaveABody())
    return collectAliasee(Owner);
  if (equalsBaseVariant(Function))
    return References.push_back({Target::function(baseVariantOf(Function)),
                                 Owner.getLocation(), Strength::Firm,
                                 Action::Call});
  const auto CannotThrow = [&](Target Callee) {
    const auto Entry = Indexes.find(Callee.identity());
    return Entry != Indexes.end() && Nodes[Entry->second].CannotThrow;
  };
  const Surroundings Unit{AST, Options, CannotThrow, Ends, Quiet};
  const Reach Thrown =
      Walker(Unit, References).walkFunction(Function.getWithDecl(&Owner));
  Emitted.CannotThrow = Thrown == Reach::None && Emitted.Link != Linkage::Weak;
}

void Closure::collectVariable(Target Var) {
  const auto &Definition = *cast<VarDecl>(ownerOf(Var));
  const SourceLocation At = Definition.getLocation();
  if (Definition.hasAttr<AliasAttr>())
    return collectAliasee(Definition);
  // A local static is initialized by its function.
  if (Definition.isStaticLocal()) {
    if (const auto *Function =
            dyn_cast<FunctionDecl>(Definition.getDeclContext()))
      References.push_back({enclosingTarget(*Function), At, Strength::Mention});
    return;
  }
  const auto CannotThrow = [](Target) { return false; };
  const Surroundings Unit{AST, Options, CannotThrow, Ends, Quiet};
  Walker(Unit, References).walkVariable(Definition);
  if (Definition.getTLSKind() == VarDecl::TLS_Dynamic &&
      !isDiscardableGVALinkage(AST.GetGVALinkageForVariable(&Definition)))
    References.push_back({Var.as(Target::ThreadWrapper), At});
}

void Closure::collectAliasee(const NamedDecl &Alias) {
  const auto *Resolver = Alias.getAttr<IFuncAttr>();
  const auto *Named = Alias.getAttr<AliasAttr>();
  if (!Resolver && !Named)
    return;
  const auto Name =
      AST.Idents.find(Resolver ? Resolver->getResolver() : Named->getAliasee());
  if (Name == AST.Idents.end())
    return;
  for (const NamedDecl *Each :
       AST.getTranslationUnitDecl()->lookup(Name->getValue()))
    if (const auto *Aliasee = dyn_cast<ValueDecl>(Each))
      visitAddress(*Aliasee, [&](Target To) {
        References.push_back({To, Alias.getLocation()});
      });
}

void Closure::markHeld(Strength Least) {
  std::vector<uint32_t> Stack;
  const auto Mark = [&](uint32_t Index) {
    if (std::exchange(Nodes[Index].Held, Least) != Least)
      Stack.push_back(Index);
  };
  for (const auto [Index, Each] : llvm::enumerate(Nodes))
    if (Each.Root && Each.Emitted)
      Mark(Index);
  while (!Stack.empty()) {
    const Node &From = Nodes[Stack.back()];
    Stack.pop_back();
    // The data of a table that only some code points to goes with that code.
    if (Least == Strength::Firm && From.Subject.Kind >= Target::VTable &&
        !From.Root)
      continue;
    for (const uint32_t Index : llvm::seq(From.Begin, From.End))
      if (References[Index].Hold >= Least)
        Mark(Referents[Index]);
  }
}

} // namespace odrscan::symbols

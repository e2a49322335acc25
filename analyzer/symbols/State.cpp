#include "analyzer/symbols/State.h"
#include "analyzer/record/Names.h"
#include "analyzer/symbols/Constants.h"
#include "analyzer/symbols/Routines.h"
#include "clang/AST/Attr.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

constexpr uint16_t DefaultPriority = 65535;

bool holdsState(QualType Type) {
  const CXXRecordDecl *Class =
      Type->getBaseElementTypeUnsafe()->getAsCXXRecordDecl();
  const bool Complete = Class && Class->hasDefinition();
  if (Type->isReferenceType() || (Complete && Class->isEmpty()))
    return false;
  return !Type.isConstQualified() || (Complete && Class->hasMutableFields());
}

/// Whether \p Var stands for an object that it makes with new, as a singleton
/// that is never destroyed does.
bool ownsState(const VarDecl &Var) {
  const QualType Object = Var.getType()->getPointeeType();
  if (Object.isNull() || !Var.hasInit() || !holdsState(Object))
    return false;
  const Expr *Init = Var.getInit()->IgnoreImplicit();
  if (const auto *Unary = dyn_cast<UnaryOperator>(Init))
    Init = Unary->getSubExpr();
  return isa<CXXNewExpr>(Init->IgnoreParenImpCasts());
}

bool isPrivate(const TemplateArgument &Argument) {
  switch (Argument.getKind()) {
  case TemplateArgument::Type:
    return !isExternallyVisible(Argument.getAsType()->getLinkage());
  case TemplateArgument::Declaration:
    return !Argument.getAsDecl()->isExternallyVisible();
  case TemplateArgument::Pack:
    return llvm::any_of(Argument.pack_elements(), isPrivate);
  default:
    return false;
  }
}

const TemplateArgumentList *argumentsOf(const Decl &D) {
  if (const auto *Class = dyn_cast<ClassTemplateSpecializationDecl>(&D))
    return &Class->getTemplateArgs();
  if (const auto *Var = dyn_cast<VarTemplateSpecializationDecl>(&D))
    return &Var->getTemplateArgs();
  const auto *Function = dyn_cast<FunctionDecl>(&D);
  return Function ? Function->getTemplateSpecializationArgs() : nullptr;
}

/// Whether \p Var belongs to an instance that no other unit can name.
bool hasPrivateArgument(const VarDecl &Var) {
  for (const Decl *Scope = &Var; !isa<TranslationUnitDecl>(Scope);
       Scope = cast<Decl>(Scope->getDeclContext()))
    if (const TemplateArgumentList *Arguments = argumentsOf(*Scope))
      if (llvm::any_of(Arguments->asArray(), isPrivate))
        return true;
  return false;
}

uint16_t priorityOf(const VarDecl &Var) {
  if (Var.isStaticLocal() || Var.getTLSKind() != VarDecl::TLS_None ||
      hasConstantValue(Var))
    return 0;
  const auto *Given = Var.getAttr<InitPriorityAttr>();
  return Given ? std::max(Given->getPriority(), 1U) : DefaultPriority;
}

std::string qualifiedName(const VarDecl &Var) {
  const auto *Function = dyn_cast<FunctionDecl>(Var.getDeclContext());
  return Function ? nameOf(Function) + "::" + Var.getName().str()
                  : nameOf(&Var);
}

class StateRecorder {
public:
  StateRecorder(const Closure &Code, Files &Sources, Describer &Describe,
                SymbolTable &Table)
      : Code(Code), Nodes(Code.nodes()), Sources(Sources), Describe(Describe),
        Table(Table), Variables(Table.Variables) {}

  void run() {
    for (const auto [Index, Each] : llvm::enumerate(Nodes))
      if (Each.Subject.Kind == Target::Variable)
        addVariable(Index);
      else if (Each.Subject.Kind == Target::Function && Each.Emitted)
        addStartUpFunction(Index);
    for (const size_t Index : llvm::seq(Nodes.size()))
      markUses(Index);
    recordRoutines(Code, Variables, Sources, Describe, Table);
  }

private:
  void addVariable(uint32_t Index) {
    const Closure::Node &Node = Nodes[Index];
    const auto &Var = *cast<VarDecl>(ownerOf(Node.Subject));
    if ((!Node.Emitted && !Node.Referenced) ||
        Sources.inToolchain(Var.getLocation()))
      return;
    StaticVariable Facts;
    if (Node.Emitted) {
      Facts.Priority = priorityOf(Var);
      if (Facts.Priority == 0 && !holdsState(Var.getType()) && !ownsState(Var))
        return;
      Facts.Name = qualifiedName(Var);
      Facts.At = Sources.placeOf(Var.getLocation());
      Facts.PerUnit = Node.Link == Linkage::Local &&
                      !Sources.inUnitSource(Var.getLocation()) &&
                      !hasPrivateArgument(Var);
    }
    if (Node.Link != Linkage::Local)
      Facts.Key = Describe.keyOf(Node.Subject);
    Variables.Positions[Index] = Table.Variables.size();
    Table.Variables.push_back(std::move(Facts));
  }

  /// A function that runs at start-up counts as a variable's initializer.
  void addStartUpFunction(uint32_t Index) {
    const NamedDecl &Function = *ownerOf(Nodes[Index].Subject);
    const auto *Marked = Function.getAttr<ConstructorAttr>();
    if (!Marked || Sources.inToolchain(Function.getLocation()))
      return;
    const Expr *Given = Marked->getPriority();
    const uint64_t Priority =
        Given ? Given->EvaluateKnownConstInt(Function.getASTContext())
                    .getLimitedValue(DefaultPriority)
              : DefaultPriority;
    Variables.Positions[Index] = Table.Variables.size();
    Table.Variables.push_back(
        {.Name = nameOf(&Function),
         .At = Sources.placeOf(Function.getLocation()),
         .Priority = static_cast<uint16_t>(std::max<uint64_t>(Priority, 1))});
  }

  /// Notes what the code of the node \p Index does with variables.
  void markUses(uint32_t Index) {
    for (const uint32_t At : llvm::seq(Nodes[Index].Begin, Nodes[Index].End)) {
      const Reference &Use = Code.references()[At];
      const uint32_t To = Code.referents()[At];
      if (!Variables.isUse(Use, To))
        continue;
      const auto &Var = *cast<VarDecl>(ownerOf(Use.To));
      StaticVariable &Facts = Table.Variables[Variables.Positions.at(To)];
      const bool Writes =
          Use.Does == Action::Address || Use.Does == Action::Change;
      Facts.Used = true;
      Facts.Changed |=
          ((Writes && holdsState(Var.getType())) || ownsState(Var)) &&
          !setsUpEveryCopy(Index, Facts);
    }
  }

  /// Whether the node \p Index is an initializer in the header of \p Var, which
  /// does the same to the copy of each unit.
  bool setsUpEveryCopy(uint32_t Index, const StaticVariable &Var) const {
    if (!Var.PerUnit || !Variables.isInitializer(Index))
      return false;
    const StaticVariable &Other =
        Table.Variables[Variables.Positions.at(Index)];
    return Other.PerUnit && Other.At.File == Var.At.File;
  }

  const Closure &Code;
  ArrayRef<Closure::Node> Nodes;
  Files &Sources;
  Describer &Describe;
  SymbolTable &Table;
  VariableMap Variables;
};

} // namespace

void recordState(const Closure &Code, Files &Sources, Describer &Describe,
                 SymbolTable &Table) {
  StateRecorder(Code, Sources, Describe, Table).run();
}

} // namespace odrscan::symbols

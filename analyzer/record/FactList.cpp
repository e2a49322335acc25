#include "analyzer/record/FactList.h"
#include "analyzer/record/Entities.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Attr.h"
#include "clang/AST/ExprCXX.h"

using namespace clang;

namespace odrscan {
namespace {

/// Whether only the unit that defines \p Constant can know its value.
bool isKnownToOneUnit(const VarDecl *Constant) {
  const NamedDecl *Definition = definitionOf(Constant);
  return Definition &&
         (linkageOf(Definition) == Linkage::Single ||
          (Definition->isCXXClassMember() && Definition->isOutOfLine() &&
           formOf(Definition) == Form::Plain && !isInstance(Definition)));
}

std::string describeUse(const NamedDecl *D) {
  return (isOwnToUnit(D) ? "static " : "") + nameOf(D);
}

/// The class or enum behind the pointers, references and arrays in \p T.
const TagDecl *coreOf(QualType T) {
  const Type *Core = T.getCanonicalType().getTypePtr();
  while (Core->isPointerType() || Core->isReferenceType() ||
         Core->isArrayType())
    Core = Core->isReferenceType() ? Core->getPointeeType().getTypePtr()
                                   : Core->getPointeeOrArrayElementType();
  return Core->getAsTagDecl();
}

} // namespace

void FactList::addCallee(const FunctionDecl *Function, SourceLocation At,
                         const CXXRewrittenBinaryOperator *Rewritten) {
  // Who declares a C function or an allocation function first is chance.
  if (!isLocal(Function) && !Function->isExternC() &&
      !Function->isReplaceableGlobalAllocationFunction() &&
      !isToolchains(Function))
    add({.Kind = FactKind::Callee,
         .At = At,
         .Target = Function,
         .Value = combine(Names.of(Function), isOwnToUnit(Function)),
         .Rewritten = Rewritten},
        [&] { return describeUse(Function); });
  addLabel(FactKind::Callee, Function, At);
}

void FactList::addVariable(const VarDecl *Variable, SourceLocation At,
                           bool ValueOnly) {
  // What is a constant in one standard's library is an enumerator in another's.
  if ((ValueOnly && !isKnownToOneUnit(Variable)) ||
      (Variable->isConstexpr() &&
       Variable->getType()->isIntegralOrEnumerationType() &&
       !Variable->isTemplated() && !isInstance(Variable) &&
       isToolchains(Variable))) {
    addConstant(Variable, At);
    return;
  }
  if (!Variable->isExternC() && !isToolchains(Variable))
    add({FactKind::Variable, At, Variable,
         combine(Names.of(Variable), isOwnToUnit(Variable))},
        [&] { return describeUse(Variable); });
  addLabel(FactKind::Variable, Variable, At);
}

void FactList::addConstant(const VarDecl *Variable, SourceLocation At) {
  const QualType Type =
      Variable->getType().getNonReferenceType().getUnqualifiedType();
  if (Type->isBuiltinType() && !isToolchains(Variable))
    addType(Type, At, Variable);
  addKnown(FactKind::Constant, At, Variable, Values.ofVariable(Variable));
}

/// An asm label sends a name to another symbol.
void FactList::addLabel(FactKind Kind, const NamedDecl *D, SourceLocation At) {
  const auto *Label = D->getAttr<AsmLabelAttr>();
  if (Label && !Sources.inToolchain(Label->getLocation()) &&
      !(D->getIdentifier() && D->getName() == Label->getLabel()))
    add({Kind, At, D, hashText(Label->getLabel())},
        [&] { return "symbol " + Label->getLabel().str(); });
}

void FactList::addMember(const FieldDecl *Field, SourceLocation At) {
  if (Muted || Field->getParent()->isInvalidDecl())
    return;
  const uint64_t Bits = Context.getFieldOffset(Field);
  add({FactKind::Member, At, Field, combine(Names.of(Field), Bits)}, [&] {
    return nameOf(Field) + (Field->isBitField()
                                ? " at bit " + std::to_string(Bits)
                                : " at offset " + std::to_string(Bits / 8));
  });
}

void FactList::addEnumerator(const EnumConstantDecl *Enumerator,
                             SourceLocation At) {
  if (Enumerator->isTemplated())
    return;
  // Arithmetic sees the promoted type, as it sees the type of a variable.
  const auto *Enum = cast<EnumDecl>(Enumerator->getDeclContext());
  if (!Enum->isScoped() && !isToolchains(Enum))
    addType(Enum->getPromotionType(), At, Enumerator);
  addNumber(Enumerator->getInitVal(), At, Enumerator);
}

void FactList::addDefaultArgument(const CXXDefaultArgExpr *Argument) {
  addKnown(FactKind::DefaultArgument, Argument->getUsedLocation(),
           Argument->getParam(),
           Values.ofDefault(Argument->getExpr(), Context));
}

void FactList::addConversion(StringRef Effect, SourceLocation At) {
  if (!Effect.empty())
    add({FactKind::Conversion, At, nullptr, hashText(Effect)},
        [&] { return Effect.str(); });
}

void FactList::addType(QualType T, SourceLocation At, const NamedDecl *Name) {
  add({FactKind::Type, At, Name, Names.of(T)},
      [&] { return exactName(T, Context); });
}

void FactList::addWidth(QualType T, SourceLocation At) {
  const uint64_t Bytes = Context.getTypeSizeInChars(T).getQuantity();
  add({FactKind::Type, At, nullptr, Bytes}, [&] {
    return exactName(T, Context) + " of " + std::to_string(Bytes) + " bytes";
  });
}

void FactList::addWrittenType(QualType T, SourceLocation At,
                              const NamedDecl *Name) {
  if (Muted || T->isInstantiationDependentType())
    return;
  // A library's type counts where the project has given it a name of its own.
  const TagDecl *Tag = coreOf(T);
  if (!Tag || !inLibraryNamespace(Tag) ||
      (isa_and_present<TypedefNameDecl>(Name) && !inLibraryNamespace(Name) &&
       !isToolchains(Name)))
    addType(T, At, Name);
}

void FactList::addValue(const Expr *E, const NamedDecl *Subject) {
  Expr::EvalResult Constant;
  if (!Muted && !E->isValueDependent() && E->EvaluateAsInt(Constant, Context))
    addNumber(Constant.Val.getInt(), E->getBeginLoc(), Subject);
}

void FactList::addNumber(const llvm::APSInt &Value, SourceLocation At,
                         const NamedDecl *Name) {
  addKnown(FactKind::Constant, At, Name, valueOf(Value));
}

void FactList::addKnown(FactKind Kind, SourceLocation At,
                        const NamedDecl *Target, const KnownValue &Known) {
  add({Kind, At, Target, Known.Value}, [&] { return Known.Text; });
}

void FactList::add(Fact Found, llvm::function_ref<std::string()> Describe) {
  if (Muted)
    return;
  State = combine(State, Found.Kind, Found.Value);
  if (Kept)
    Kept->emplace_back(std::move(Found)).Text = Describe();
}

} // namespace odrscan

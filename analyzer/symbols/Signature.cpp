#include "analyzer/symbols/Signature.h"
#include "analyzer/record/CType.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/DeclTemplate.h"
#include "clang/AST/Mangle.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

bool isExternC(const ValueDecl &D) {
  const auto *Var = dyn_cast<VarDecl>(&D);
  return Var ? Var->isExternC() : cast<FunctionDecl>(D).isExternC();
}

/// Whether a call without a prototype, which promotes its arguments, is wrong.
bool needsPrototype(const FunctionType &Function, const ASTContext &AST) {
  const auto *Prototype = dyn_cast<FunctionProtoType>(&Function);
  auto IsPromoted = [&AST](QualType Type) {
    return Type->isSpecificBuiltinType(BuiltinType::Float) ||
           (Type->isIntegralOrEnumerationType() && !Type->isIncompleteType() &&
            AST.getTypeSize(Type) < AST.getTypeSize(AST.IntTy));
  };
  return Prototype && (Prototype->isVariadic() ||
                       llvm::any_of(Prototype->param_types(), IsPromoted));
}

/// Adds to hashCType what a declaration must repeat though it changes no
/// layout: qualifiers, and the scopes and template arguments of C++.
class TypeHasher {
public:
  TypeHasher(MangleContext &Names, const ValueDecl &Declared)
      : AST(Names.getASTContext()), Names(Names), ForC(isExternC(Declared)),
        MeetsC(!Names.shouldMangleDeclName(&Declared) || ForC) {}

  /// 0 if \p Type leaves a part open that another declaration may fill in.
  Hash ofType(QualType Type) {
    Open = false;
    const Hash Result = hash(Type.getCanonicalType());
    return Open ? 0 : Result;
  }
  Hash ofParameters(const FunctionType &Function) {
    Open = false;
    const Hash Result = parameters(Function);
    return Open ? 0 : Result;
  }

private:
  Hash hash(QualType Type) {
    Qualifiers All;
    const QualType Bare = AST.getUnqualifiedArrayType(Type, All);
    return combine(unqualified(*Bare), All.hasConst(), All.hasVolatile());
  }

  Hash unqualified(const Type &Bare) {
    const TagDecl *Tag = Bare.getAsTagDecl();
    // In C, an enum is compatible with the integer type that it is made of.
    const auto *Enum = dyn_cast_if_present<EnumDecl>(Tag);
    if (Enum && MeetsC && Enum->isComplete() && goesByPlainName(*Enum) &&
        (ForC || !Enum->isScoped()))
      return hashCType(Enum->getIntegerType(), AST);
    if (Bare.isBuiltinType() || Bare.isAtomicType() ||
        (Tag && goesByPlainName(*Tag)))
      return hashCType(QualType(&Bare, 0), AST);
    if (const auto *Array = dyn_cast<ArrayType>(&Bare)) {
      const auto *Sized = dyn_cast<ConstantArrayType>(Array);
      Open |= !Sized;
      return combine(hash(Array->getElementType()), '[',
                     Sized ? Sized->getZExtSize() : 0);
    }
    if (const auto *Function = dyn_cast<FunctionType>(&Bare))
      return combine(hash(Function->getReturnType().getUnqualifiedType()), '(',
                     parameters(*Function));
    if (Bare.isPointerType() || Bare.isReferenceType())
      return combine(hash(Bare.getPointeeType()), Bare.isPointerType(),
                     Bare.isLValueReferenceType());
    Open |= Bare.isUndeducedType();
    return Open ? 0 : mangled(Bare);
  }

  Hash parameters(const FunctionType &Function) {
    const auto *Prototype = dyn_cast<FunctionProtoType>(&Function);
    Open |= !Prototype;
    if (!Prototype)
      return 0;
    Hash Result = combine(0, Prototype->isVariadic());
    for (const QualType Parameter : Prototype->param_types())
      Result = combine(Result, hash(Parameter.getUnqualifiedType()));
    return Result;
  }

  /// Whether C has a name for \p Tag, or else C++ has none that is stable.
  bool goesByPlainName(const TagDecl &Tag) const {
    const bool Global =
        !Tag.getDeclContext()->getEnclosingNamespaceContext()->isNamespace();
    return !Tag.isExternallyVisible() ||
           (!isa<ClassTemplateSpecializationDecl>(Tag) && (ForC || Global));
  }

  Hash mangled(const Type &Bare) {
    // The names of local types are numbered in the order of their use.
    if (AST.getLangOpts().CPlusPlus && !isExternallyVisible(Bare.getLinkage()))
      return 1;
    SmallString<256> Text;
    llvm::raw_svector_ostream Out(Text);
    Names.mangleCanonicalTypeName(QualType(&Bare, 0), Out);
    return hashText(Text);
  }

  ASTContext &AST;
  MangleContext &Names;
  /// Whether the declaration has C linkage, and whether C can name it.
  bool ForC;
  bool MeetsC;
  bool Open = false;
};

} // namespace

void describeType(const ValueDecl &D, MangleContext &Names, Symbol &Result) {
  const ASTContext &AST = Names.getASTContext();
  QualType Type = D.getType().getCanonicalType();
  Result.TypeText = nameOf(Type, AST);
  if (isa<FunctionDecl>(D)) {
    TypeHasher Hasher(Names, D);
    const auto &Signature = *cast<FunctionType>(Type);
    Result.Type = Hasher.ofType(Signature.getReturnType().getUnqualifiedType());
    Result.Parameters = Hasher.ofParameters(Signature);
    if (Result.Type != 0 && needsPrototype(Signature, AST))
      Result.Type = combine(Result.Type, '(');
    // The symbol does not say whether the object is a hidden first parameter.
    if (const auto *Method = dyn_cast<CXXMethodDecl>(&D)) {
      if (Method->isStatic())
        Result.TypeText.insert(0, "static ");
      else if (Result.Parameters != 0)
        Result.Parameters = combine(Result.Parameters, '.');
    }
    return;
  }
  const auto &Var = cast<VarDecl>(D);
  const ArrayType *Array = AST.getAsArrayType(Type);
  if (const auto *Sized = dyn_cast_if_present<ConstantArrayType>(Array))
    Result.Parameters = combine(0, '[', Sized->getZExtSize());
  const Hash Element =
      TypeHasher(Names, D).ofType(Array ? Array->getElementType() : Type);
  const bool PerThread = Var.getTLSKind() != VarDecl::TLS_None;
  Result.Type =
      Element == 0 ? 0 : combine(Element, Array != nullptr, PerThread);
  if (PerThread)
    Result.TypeText.insert(0, "thread_local ");
}

} // namespace odrscan::symbols

#include "analyzer/record/CType.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/TargetInfo.h"

using namespace clang;

namespace odrscan {
namespace {

Hash hashBuiltin(const BuiltinType *Builtin, const ASTContext &Context) {
  const TargetInfo &Target = Context.getTargetInfo();
  const auto AsInteger = [&](TargetInfo::IntType Kind) {
    return hashCType(Context.getIntTypeForBitwidth(Target.getTypeWidth(Kind),
                                                   Target.isTypeSigned(Kind)),
                     Context);
  };
  if (Builtin->isWideCharType())
    return AsInteger(Target.getWCharType());
  if (Builtin->isChar16Type())
    return AsInteger(Target.getChar16Type());
  if (Builtin->isChar32Type())
    return AsInteger(Target.getChar32Type());
  if (Builtin->isChar8Type())
    return hashCType(Context.UnsignedCharTy, Context);
  PrintingPolicy Policy = Context.getPrintingPolicy();
  Policy.Bool = true;
  Policy.NullptrTypeInNamespace = false;
  return hashText(Builtin->getName(Policy));
}

} // namespace

Hash hashCType(QualType T, const ASTContext &Context) {
  const Type *Bare = T.getCanonicalType().getTypePtr();
  if (const auto *Builtin = dyn_cast<BuiltinType>(Bare))
    return hashBuiltin(Builtin, Context);
  if (const TagDecl *Tag = Bare->getAsTagDecl()) {
    const TypedefNameDecl *Alias = Tag->getTypedefNameForAnonDecl();
    return combine(hashText(Alias ? Alias->getName() : Tag->getName()));
  }
  // C++ spells an atomic member std::atomic<T>, or as the plain type.
  if (const auto *Atomic = dyn_cast<AtomicType>(Bare))
    return hashCType(Atomic->getValueType(), Context);
  if (const auto *Array = dyn_cast<ArrayType>(Bare)) {
    const auto *Fixed = dyn_cast<ConstantArrayType>(Array);
    return combine(hashCType(Array->getElementType(), Context),
                   Fixed ? Fixed->getZExtSize() : 0);
  }
  if (const auto *Function = dyn_cast<FunctionType>(Bare)) {
    Hash State = combine(hashCType(Function->getReturnType(), Context), '(');
    if (const auto *Prototype = dyn_cast<FunctionProtoType>(Function))
      for (const QualType Parameter : Prototype->getParamTypes())
        State = combine(State, hashCType(Parameter, Context));
    return State;
  }
  const Hash Kind = hashText(Bare->getTypeClassName());
  if (const QualType Pointee = Bare->getPointeeType(); !Pointee.isNull())
    return combine(Kind, hashCType(Pointee, Context));
  return combine(Kind, Context.getTypeSize(Bare));
}

} // namespace odrscan

#include "analyzer/record/Constants.h"
#include "analyzer/record/Names.h"
#include "clang/AST/ASTContext.h"
#include "clang/AST/Expr.h"
#include "llvm/ADT/StringExtras.h"

using namespace clang;

namespace odrscan {
namespace {

KnownValue fromText(std::string Text) {
  return {hashText(Text), std::move(Text)};
}

/// Covers the numbers that Clang's text for \p Value rounds or leaves out.
Hash hashNumbers(const APValue &Value) {
  if (Value.isInt())
    return valueOf(Value.getInt()).Value;
  if (Value.isFloat())
    return hashText(textOf(Value.getFloat()));
  Hash State = 0;
  if (Value.isArray()) {
    for (unsigned Index = 0; Index < Value.getArrayInitializedElts(); ++Index)
      State = combine(State, hashNumbers(Value.getArrayInitializedElt(Index)));
  } else if (Value.isStruct()) {
    for (unsigned Index = 0; Index < Value.getStructNumBases(); ++Index)
      State = combine(State, hashNumbers(Value.getStructBase(Index)));
    for (unsigned Index = 0; Index < Value.getStructNumFields(); ++Index)
      State = combine(State, hashNumbers(Value.getStructField(Index)));
  }
  return State;
}

bool isMadeOfLiterals(const Stmt *S) {
  return !isa<DeclRefExpr, CallExpr, SourceLocExpr>(S) &&
         llvm::all_of(S->children(), [](const Stmt *Child) {
           return !Child || isMadeOfLiterals(Child);
         });
}

} // namespace

KnownValue valueOf(const llvm::APSInt &Number) {
  return fromText(llvm::toString(Number, 10));
}

std::string textOf(const APValue &Value, const VarDecl *Holder) {
  if (Value.isFloat())
    return textOf(Value.getFloat());
  std::string Text =
      Value.getAsString(Holder->getASTContext(), Holder->getType());
  // Clang rounds floating numbers, and cuts long arrays.
  if ((Value.isArray() || Value.isStruct()) && StringRef(Text).contains('.'))
    Text += " #" + llvm::utohexstr(hashNumbers(Value), /*LowerCase=*/true);
  return Text;
}

const KnownValue &Constants::ofVariable(const VarDecl *Variable) {
  const auto [Entry, New] = Known.try_emplace(Variable->getCanonicalDecl());
  KnownValue &Result = Entry->second;
  const VarDecl *Definition = nullptr;
  const Expr *Initializer =
      New ? Variable->getAnyInitializer(Definition) : nullptr;
  const APValue *Value = Initializer && !Initializer->isValueDependent()
                             ? Definition->evaluateValue()
                             : nullptr;
  if (!Value)
    return Result;
  if (Value->isInt())
    Result = valueOf(Value->getInt());
  else if (Value->isFloat() || !Sources.inToolchain(Variable->getLocation()))
    Result = fromText(Sources.root().scrub(textOf(*Value, Variable)));
  return Result;
}

KnownValue Constants::ofDefault(const Expr *Argument,
                                ASTContext &Context) const {
  Expr::EvalResult Result;
  if (!Argument->isValueDependent() && isMadeOfLiterals(Argument)) {
    if (Argument->EvaluateAsInt(Result, Context))
      return valueOf(Result.Val.getInt());
    if (Argument->IgnoreParenImpCasts()->isNullPointerConstant(
            Context, Expr::NPC_NeverValueDependent))
      return fromText("0");
  }
  return fromText(Sources.root().scrub(textOf(Argument, Context)));
}

} // namespace odrscan

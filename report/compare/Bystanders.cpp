#include "report/compare/Bystanders.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSwitch.h"

namespace odrscan {
namespace {

/// Null for what is not understood, which then clears no macro.
using Number = std::optional<int64_t>;

/// How far the value of one macro is followed through others.
constexpr unsigned DeepestNesting = 3;

struct Operand {
  Both<Number> Values;
  std::vector<llvm::StringRef> Suspects;

  void clearIfEqual() {
    if (Values[0] && Values[0] == Values[1])
      Suspects.clear();
  }
};

int precedenceOf(llvm::StringRef Operator) {
  return llvm::StringSwitch<int>(Operator)
      .Case("||", 1)
      .Case("&&", 2)
      .Cases({"==", "!="}, 3)
      .Cases({"<", "<=", ">", ">="}, 4)
      .Default(0);
}

Number apply(llvm::StringRef Operator, Number A, Number B) {
  if (Operator == "&&" && (A == 0 || B == 0))
    return 0;
  if (Operator == "||" && (A.value_or(0) != 0 || B.value_or(0) != 0))
    return 1;
  if (!A || !B)
    return std::nullopt;
  return llvm::StringSwitch<bool>(Operator)
      .Case("==", A == B)
      .Case("!=", A != B)
      .Case("<", A < B)
      .Case("<=", A <= B)
      .Case(">", A > B)
      .Case(">=", A >= B)
      .Default(Operator == "&&");
}

bool isWordByte(char C) { return llvm::isAlnum(C) || C == '_'; }

/// Knows logic and comparisons. Arithmetic in a condition is rare.
class Evaluator {
public:
  Evaluator(llvm::StringRef Text, Both<const UnitView *> Views, Both<Spot> At,
            unsigned Depth)
      : Rest(Text), Views(Views), At(At), Depth(Depth) {}

  std::optional<Operand> evaluate() {
    const Operand Result = binary(1);
    const bool Ended =
        peek().empty() || Rest.starts_with("//") || Rest.starts_with("/*");
    return Ended && !Failed ? std::optional(Result) : std::nullopt;
  }

  llvm::ArrayRef<llvm::StringRef> names() const { return Names; }

private:
  llvm::StringRef peek() {
    Rest = Rest.ltrim();
    if (!Rest.empty() && isWordByte(Rest.front()))
      return Rest.take_while(isWordByte);
    return Rest.take_front(precedenceOf(Rest.take_front(2)) != 0 ? 2 : 1);
  }

  llvm::StringRef take() {
    const llvm::StringRef Word = peek();
    Rest = Rest.drop_front(Word.size());
    return Word;
  }

  bool accept(llvm::StringRef Word) {
    return peek() == Word && !take().empty();
  }

  Operand binary(int Loosest) {
    Operand Left = unary();
    while (precedenceOf(peek()) >= Loosest) {
      const llvm::StringRef Operator = take();
      const Operand Right = binary(precedenceOf(Operator) + 1);
      for (const size_t Side : BothSides)
        Left.Values[Side] =
            apply(Operator, Left.Values[Side], Right.Values[Side]);
      llvm::append_range(Left.Suspects, Right.Suspects);
      Left.clearIfEqual();
    }
    return Left;
  }

  Operand unary() {
    if (accept("!")) {
      Operand Inner = unary();
      for (Number &Value : Inner.Values)
        Value = apply("==", Value, 0);
      return Inner;
    }
    if (accept("(")) {
      Operand Inner = binary(1);
      Failed |= !accept(")");
      return Inner;
    }
    const llvm::StringRef Word = take();
    if (int64_t Value = 0; !Word.rtrim("uUlL").getAsInteger(0, Value))
      return {{Value, Value}};
    Failed |= Word.empty() || !isWordByte(Word.front());
    return Word == "defined" ? existence() : macro(Word);
  }

  Operand existence() {
    const bool Enclosed = accept("(");
    Operand Result{.Suspects = {Names.emplace_back(take())}};
    Failed |= Enclosed && !accept(")");
    for (const size_t Side : BothSides) {
      const MacroChange *State = Views[Side]->macroAt(Names.back(), At[Side]);
      Result.Values[Side] = State != nullptr && State->Defined;
    }
    // The compiler's own questions, such as __has_feature, have no #define.
    if (Names.back().starts_with("__has_"))
      Result.Values = {1, 1};
    Result.clearIfEqual();
    return Result;
  }

  Operand macro(llvm::StringRef Name) {
    Operand Result{.Suspects = {Names.emplace_back(Name)}};
    if (accept("(")) {
      for (int Open = 1; Open > 0 && !Rest.empty();) {
        const llvm::StringRef Word = take();
        Open += static_cast<int>(Word == "(") - static_cast<int>(Word == ")");
        Result.Suspects.push_back(Word);
      }
      return Result;
    }
    for (const size_t Side : BothSides)
      Result.Values[Side] = valueOf(Name, Side);
    return Result;
  }

  Number valueOf(llvm::StringRef Name, size_t Side) const {
    const UnitView *View = Views[Side];
    const MacroChange *State = View->macroAt(Name, At[Side]);
    if (State == nullptr || !State->Defined)
      return Name == "true";
    if (Depth == DeepestNesting)
      return std::nullopt;
    const std::optional<Operand> Body =
        Evaluator(View->text(State->Value), {View, View}, {At[Side], At[Side]},
                  Depth + 1)
            .evaluate();
    return Body ? Body->Values[0] : std::nullopt;
  }

  llvm::StringRef Rest;
  Both<const UnitView *> Views;
  Both<Spot> At;
  unsigned Depth;
  bool Failed = false;
  std::vector<llvm::StringRef> Names;
};

} // namespace

llvm::StringSet<> bystandersOf(llvm::StringRef Text,
                               Both<const UnitView *> Views, Both<Spot> At) {
  Evaluator Test(Text.drop_while(isWordByte), Views, At, 0);
  llvm::StringSet<> Cleared;
  if (const std::optional<Operand> Whole = Test.evaluate())
    for (const llvm::StringRef Name : Test.names())
      if (!llvm::is_contained(Whole->Suspects, Name))
        Cleared.insert(Name);
  return Cleared;
}

} // namespace odrscan

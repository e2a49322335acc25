#include "report/rules/TwoLanguages.h"
#include "report/rules/Faults.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Regex.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

/// A member's type, less what only one of the languages spells.
std::string neutralType(std::string Type) {
  static const std::array<std::pair<llvm::Regex, llvm::StringRef>, 4> Rewrites =
      {{
          {llvm::Regex("(^|[^[:alnum:]_])(struct|union|enum) "), "\\1"},
          {llvm::Regex("(_Atomic\\(|std::(__1::)?atomic<)(.*)[)>]"), "\\3"},
          {llvm::Regex("_Bool"), "bool"},
          {llvm::Regex("\\(void\\)"), "()"},
      }};
  for (const auto &[Pattern, Replacement] : Rewrites)
    while (Pattern.match(Type))
      Type = Pattern.sub(Replacement, Type);
  return Type;
}

/// What a copy puts in memory, apart from the names that it gives to that.
struct Storage {
  std::vector<std::tuple<MemberKind, std::optional<uint64_t>, std::string>>
      Slots;
  std::vector<std::string> Names;
};

Storage storageOf(const Copy &Own, const Shape &Layout) {
  Storage Result;
  for (const odrscan::Member &Each : Layout.Members) {
    if (Each.Kind > MemberKind::VirtualFunction)
      continue;
    Result.Slots.emplace_back(Each.Kind, Each.Offset,
                              neutralType(Own.View->text(Each.Type)));
    Result.Names.push_back(Own.View->text(Each.Name));
  }
  return Result;
}

/// Whether a name that both have stands for two different members.
bool movesName(const Storage &A, const Storage &B) {
  return llvm::any_of(llvm::zip(A.Names, B.Names), [&B](const auto &Pair) {
    const auto &[Left, Right] = Pair;
    return Left != Right && llvm::is_contained(B.Names, Left);
  });
}

/// Whether the names differ only where C uses a keyword of C++.
bool namesAgree(const Storage &A, const Storage &B) {
  auto IsKeyword = [](llvm::StringRef Name) {
    return llvm::is_contained(
        {"catch",     "class",   "concept",   "delete",   "explicit", "export",
         "friend",    "mutable", "namespace", "new",      "operator", "private",
         "protected", "public",  "requires",  "template", "this",     "throw",
         "try",       "typeid",  "typename",  "using",    "virtual",  "and",
         "or",        "not",     "xor"},
        Name);
  };
  return std::ranges::equal(
      A.Names, B.Names, [&](llvm::StringRef Left, llvm::StringRef Right) {
        return Left == Right || IsKeyword(Left) || IsKeyword(Right);
      });
}

/// Whether \p Type names \p Tag with \p Then after it.
bool spells(llvm::StringRef Type, llvm::StringRef Tag, llvm::StringRef Then) {
  return llvm::Regex("(^|[^[:alnum:]_])" + llvm::Regex::escape(Tag) +
                     Then.str())
      .match(Type);
}

} // namespace

void excuseLanguages(const Both<Copy> &Forms, llvm::StringRef SymbolType,
                     Finding &Found) {
  const auto &[A, B] = Forms;
  if (A.Account == nullptr || B.Account == nullptr ||
      A.Def->Kind != EntityKind::Class ||
      A.View->unit().Lang == B.View->unit().Lang)
    return;
  const std::optional<Shape> &Left = A.Account->Layout;
  const std::optional<Shape> &Right = B.Account->Layout;
  if (!Left || !Right || Left->Size != Right->Size ||
      Left->Alignment != Right->Alignment)
    return;
  const Storage First = storageOf(A, *Left);
  const Storage Second = storageOf(B, *Right);
  const bool PassedOtherwise = Left->InRegisters != Right->InRegisters;
  if (First.Slots != Second.Slots || movesName(First, Second) ||
      (PassedOtherwise && spells(SymbolType, A.Def->Name, " ?[(),]")))
    return;
  addDoubt(Found, "C and C++ give its members the same types and offsets");
  if (!namesAgree(First, Second))
    return;
  if (!PassedOtherwise && First.Names != Second.Names) {
    Found.Level = Severity::Note;
    Found.Notes.emplace_back("C++ has to rename a member that is a keyword");
  } else if (PassedOtherwise &&
             spells(SymbolType, A.Def->Name, "( ?[*&[]|$)")) {
    Found.Level = Severity::Note;
    Found.Notes.emplace_back("no call passes it by value here");
  }
}

} // namespace odrscan::linking

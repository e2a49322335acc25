#include "report/view/Macros.h"
#include "report/view/Edits.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <set>

namespace odrscan {
namespace {

auto namesIn(const Condition &Test) {
  return llvm::concat<const TextID>(Test.Tested, Test.Expanded);
}

ShownMacro valueAt(llvm::StringRef Name, Spot At, const UnitView &Unit) {
  ShownMacro Result{Name.str(), "not defined"};
  const MacroChange *Last = Unit.macroAt(Name, At);
  if (Last == nullptr)
    return Result;
  if (Last->Defined)
    Result.Value = Last->Value == 0 ? "defined" : Unit.text(Last->Value);
  if (!Unit.pathOf(Last->At).empty())
    Result.At = {Unit.pathOf(Last->At), Last->At.Line};
  return Result;
}

/// The macros that \p Own reads, each with the last line that may read it.
std::map<llvm::StringRef, uint32_t> macrosReadBy(const Copy &Own) {
  std::map<llvm::StringRef, uint32_t> Read;
  for (const Condition *Test : conditionsOn(Own))
    for (const TextID Name : namesIn(*Test))
      Read[Own.View->text(Name)] = Test->At.Line;
  for (const TextID Name : Own.Account->Macros)
    Read[Own.View->text(Name)] = Own.Account->EndLine;
  return Read;
}

/// Where \p Name stands in \p Text as a whole word.
size_t findWord(llvm::StringRef Text, llvm::StringRef Name) {
  auto IsInName = [&](size_t At) {
    return At < Text.size() && (llvm::isAlnum(Text[At]) || Text[At] == '_');
  };
  size_t At = Text.find(Name);
  while (At != llvm::StringRef::npos &&
         (IsInName(At - 1) || IsInName(At + Name.size())))
    At = Text.find(Name, At + 1);
  return At;
}

void addTestedValues(const Condition &Test, const ShownLine &Line,
                     const UnitView &Unit, std::map<Place, Span> &Values) {
  for (const TextID ID : namesIn(Test)) {
    const std::string &Name = Unit.text(ID);
    const size_t Offset = findWord(Line.Text, Name);
    // The compiler answers __has_include and its like without a definition.
    if (Offset == llvm::StringRef::npos || Name.starts_with("__has_"))
      continue;
    const Place At{Line.File, Line.Number,
                   static_cast<uint32_t>(Line.Skipped + Offset + 1)};
    std::string Value = valueAt(Name, Test.At, Unit).Value;
    if (Value != "not defined" && !llvm::is_contained(Test.Expanded, ID))
      Value = "defined";
    Values[At] = {At, static_cast<uint32_t>(Name.size()), std::move(Value)};
  }
}

/// An expansion takes in the arguments that stand between its own tokens.
void addExpansions(const Copy &Own, std::map<Place, Span> &Values) {
  std::map<Place, llvm::ArrayRef<SeenToken>> Expansions;
  for (const SeenToken &Token : Own.Account->Tokens)
    if (Token.Macros != 0 && Token.Role != TokenRole::Assertion) {
      auto &Made = Expansions[spanOf(Token.Written, *Own.View).At];
      Made = {Made.empty() ? &Token : Made.begin(), &Token + 1};
    }
  for (const auto &[At, Made] : Expansions) {
    const Mark &Use = Made.front().Written;
    const llvm::StringRef Name =
        Own.View->lineAt(Use.At).substr(Use.Column - 1, Use.Length);
    if (Name != Own.View->text(Made.front().Text))
      Values[At] = {
          At, Use.Length,
          spell(llvm::to_vector(llvm::make_pointer_range(Made)), *Own.View)};
  }
}

} // namespace

std::vector<const Condition *> conditionsOn(const Copy &Own) {
  const Evidence &Account = *Own.Account;
  std::vector<const Condition *> Tests;
  for (const Condition &Test : Own.View->conditionsOf(Account.Begin.Inclusion))
    if (Test.At.Line <= Account.EndLine && Test.EndLine >= Account.Begin.Line)
      Tests.push_back(&Test);
  return Tests;
}

bool readsAny(const Condition &Test, const UnitView &Unit,
              llvm::ArrayRef<ShownMacro> Macros) {
  return llvm::any_of(namesIn(Test), [&](TextID Name) {
    return std::ranges::count(Macros, Unit.text(Name), &ShownMacro::Name) != 0;
  });
}

void addMacros(llvm::MutableArrayRef<VariantView> Variants,
               llvm::ArrayRef<Copy> Witnesses, llvm::ArrayRef<Cause> Causes) {
  struct Reader {
    VariantView &Shown;
    const Copy &Own;
    std::map<llvm::StringRef, uint32_t> Read;
  };
  std::vector<Reader> Readers;
  std::set<llvm::StringRef> Names;
  for (const Cause &Why : Causes)
    if (Why.Kind == "macro")
      Names.insert(Why.Name);
  for (auto [Shown, Own] : llvm::zip(Variants, Witnesses))
    if (Own.Account != nullptr)
      Readers.push_back({Shown, Own, macrosReadBy(Own)});
  std::set<llvm::StringRef> ReadOnce;
  for (const Reader &Each : Readers)
    for (const llvm::StringRef Name : llvm::make_first_range(Each.Read))
      if (!ReadOnce.insert(Name).second)
        Names.insert(Name);
  for (const llvm::StringRef Name : Names) {
    std::set<std::string> Distinct;
    for (Reader &Each : Readers) {
      Spot At = Each.Own.Account->Begin;
      At.Line = Each.Read.try_emplace(Name, At.Line).first->second;
      Each.Shown.Macros.push_back(valueAt(Name, At, *Each.Own.View));
      Distinct.insert(Each.Shown.Macros.back().Value);
    }
    if (Distinct.size() < 2)
      for (const Reader &Each : Readers)
        Each.Shown.Macros.pop_back();
  }
}

std::vector<Span> valuesIn(llvm::ArrayRef<ShownLine> Lines, const Copy &Own) {
  std::map<Place, const ShownLine *> Shown;
  for (const ShownLine &Line : Lines)
    Shown[{Line.File, Line.Number}] = &Line;
  std::map<Place, Span> Values;
  addExpansions(Own, Values);
  for (const Condition *Test : conditionsOn(Own))
    for (Place At{Own.View->pathOf(Test->At), Test->At.Line};
         Shown.contains(At); ++At.Line) {
      addTestedValues(*Test, *Shown[At], *Own.View, Values);
      if (!Shown[At]->Text.ends_with("\\"))
        break;
    }
  std::vector<Span> Result;
  for (auto &[At, Value] : Values)
    if (Shown.contains({At.File, At.Line}))
      Result.push_back(std::move(Value));
  return Result;
}

} // namespace odrscan

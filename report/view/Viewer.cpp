#include "report/view/Viewer.h"
#include "report/view/Commands.h"
#include "report/view/Edits.h"
#include "report/view/Layouts.h"
#include "report/view/Listing.h"
#include "report/view/Macros.h"
#include "report/view/Rows.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

/// Of more variants than this, each is compared with the first alone.
constexpr size_t ManyVariants = 24;

/// Whether the text that \p Own gives an account of holds \p At.
bool covers(const Copy &Own, const Place &At) {
  const Evidence &Account = *Own.Account;
  return Own.View->pathOf(Account.Begin) == At.File &&
         Account.Begin.Line <= At.Line && At.Line <= Account.EndLine;
}

std::vector<Place> includesOf(const UnitView &Unit, uint32_t Inclusion) {
  std::vector<Place> Chain;
  for (Spot At{Inclusion, 0}; At.Inclusion != 0;) {
    At = Unit.fileOf(At).From;
    Chain.push_back({Unit.pathOf(At), At.Line});
    if (Chain.back().File.empty())
      break;
  }
  std::ranges::reverse(Chain);
  return Chain;
}

/// A unit that gave evidence on anything has told all the files that it read.
std::optional<std::vector<Place>> includesOf(const Copy &Own, const Place &At,
                                             CopyFinder &Copies) {
  if (Own.Account != nullptr)
    return includesOf(*Own.View, Own.Account->Begin.Inclusion);
  if (Copies.index().Units[Own.From].Source == At.File)
    return std::vector<Place>();
  const Copy Whole = Copies.find(Own.From, ContextKey);
  if (Whole.Account == nullptr)
    return std::nullopt;
  for (const auto &[Position, File] :
       llvm::enumerate(Whole.Account->Context->Inclusions))
    if (Whole.View->text(File.Path) == At.File)
      return includesOf(*Whole.View, Position);
  return std::nullopt;
}

/// A role that several sides have is numbered.
std::string nameOf(const Side &Shown, llvm::ArrayRef<Side> Sides) {
  if (Shown.Role.empty())
    return "variant " + std::to_string(&Shown - Sides.begin() + 1);
  if (std::ranges::count(Sides, Shown.Role, &Side::Role) == 1)
    return Shown.Role;
  return Shown.Role + " " +
         std::to_string(std::ranges::count(Sides.begin(), &Shown + 1,
                                           Shown.Role, &Side::Role));
}

bool shows(const View &Shown, const Place &At) {
  return llvm::any_of(Shown.Variants, [&](const VariantView &One) {
    return llvm::any_of(One.Lines,
                        [&](const ShownLine &Line) { return Line.holds(At); });
  });
}

std::vector<Contrast> pairsOf(uint32_t Variants) {
  std::vector<Contrast> Pairs;
  const uint32_t Leaders = Variants > ManyVariants ? 1 : Variants;
  for (uint32_t First = 0; First < Leaders; ++First)
    for (uint32_t Second = First + 1; Second < Variants; ++Second)
      Pairs.push_back({.Variants = {First, Second}});
  return Pairs;
}

/// Where the variant on side \p Own of \p Pair differs. Two readings of one
/// text are cut alike, or a line that both have would look like a difference.
std::vector<Place> placesToShow(const Contrast &Pair, size_t Own,
                                llvm::ArrayRef<Side> Sides) {
  std::vector<Place> Places;
  for (const Span &Each : Pair.Marks[Own])
    Places.push_back(Each.At);
  for (const Edit &Each : Pair.Edits)
    Places.push_back(Each.At[Own]);
  if (const Place &Home = Sides[Pair.Variants[0]].At;
      Home == Sides[Pair.Variants[1]].At)
    for (const Edit &Each : Pair.Edits)
      if (Each.At[1 - Own].File == Home.File)
        Places.push_back(Each.At[1 - Own]);
  return Places;
}

void align(Contrast &Pair, const Both<const VariantView *> &Two,
           llvm::ArrayRef<Unit> Units) {
  Pair.Lines = rowsOf(Two[0]->Lines, Two[1]->Lines, [](const ShownLine &Line) {
    return hashText(llvm::StringRef(Line.Text).trim());
  });
  if (Two[0]->Layout && Two[1]->Layout)
    Pair.Parts = rowsOf(Two[0]->Layout->Parts, Two[1]->Layout->Parts,
                        [](const Part &Each) { return hashText(Each.Name); });
  if (Two[0]->Witness && Two[1]->Witness)
    Pair.Words =
        differingWords({&Units[*Two[0]->Witness], &Units[*Two[1]->Witness]});
}

} // namespace

Hash keyOf(const Finding &Found) {
  return Found.Key != 0 ? Found.Key : hashText(Found.Symbol);
}

Copy Viewer::witnessOf(const Side &Shown, Hash Key) {
  for (const UnitID ID : Shown.Units)
    if (Copies.index().evidenceFrom(ID, Key) != nullptr)
      if (const Copy Own = Copies.find(ID, Key);
          Own.Account != nullptr && covers(Own, Shown.At))
        return Own;
  return {.From = Shown.Units.empty() ? 0 : Shown.Units.front()};
}

/// A template has no bytes, so an instance that most variants make is drawn.
void Viewer::showInstance(Hash Template,
                          llvm::MutableArrayRef<VariantView> Variants) {
  std::vector<std::optional<LayoutView>> Best;
  size_t Most = 1;
  for (const Hash Key : Routes.instancesOf(Template)) {
    if (Most == Variants.size() || !Variants.front().Layout)
      break;
    std::vector<std::optional<LayoutView>> Layouts(Variants.size());
    size_t Count = 0;
    for (auto [Shown, Layout] : llvm::zip(Variants, Layouts))
      if (const Copy Own = witnessOf(Shown.Of, Key);
          Own.Account != nullptr && Own.Account->Layout) {
        Layout = layoutOf(*Own.Account->Layout, *Own.View);
        Layout->Instance = Own.Account->Name;
        ++Count;
      }
    if (Count > Most) {
      Most = Count;
      Best = std::move(Layouts);
    }
  }
  for (auto [Shown, Layout] : llvm::zip(Variants, Best))
    Shown.Layout = std::move(Layout);
}

View Viewer::compare(Hash Key, llvm::ArrayRef<Side> Sides,
                     llvm::ArrayRef<Cause> Causes) {
  View Result{.Contrasts = pairsOf(Sides.size())};
  std::vector<Copy> Witnesses;
  for (const Side &Shown : Sides) {
    const Copy &Own = Witnesses.emplace_back(witnessOf(Shown, Key));
    VariantView &Added = Result.Variants.emplace_back(
        VariantView{.Of = Shown,
                    .Name = nameOf(Shown, Sides),
                    .HasEvidence = Own.Account != nullptr,
                    .Marks = marksOf(Shown, Sources)});
    if (!Shown.Units.empty()) {
      Added.Witness = Own.From;
      Added.Includes = includesOf(Own, Shown.At, Copies);
    }
    if (Added.HasEvidence && Own.Account->Layout)
      Added.Layout = layoutOf(*Own.Account->Layout, *Own.View);
  }
  showInstance(Key, Result.Variants);
  addMacros(Result.Variants, Witnesses, Causes);

  std::vector<std::vector<Place>> Marked(Sides.size());
  for (Contrast &Pair : Result.Contrasts) {
    const auto [First, Second] = Pair.Variants;
    addEdits(Pair, {Witnesses[First], Witnesses[Second]});
    for (const size_t Own : BothSides) {
      if (Pair.Edits.empty())
        Pair.Marks[Own] = Result.Variants[Pair.Variants[Own]].Marks;
      llvm::append_range(Marked[Pair.Variants[Own]],
                         placesToShow(Pair, Own, Sides));
    }
  }
  for (auto [Shown, Own, Marks] : llvm::zip(Result.Variants, Witnesses, Marked))
    addListing(Shown, Own, Marks, Sources);
  for (Contrast &Pair : Result.Contrasts)
    align(Pair,
          {&Result.Variants[Pair.Variants[0]],
           &Result.Variants[Pair.Variants[1]]},
          Copies.index().Units);
  return Result;
}

CauseView Viewer::viewOf(const Cause &Why,
                         llvm::ArrayRef<VariantView> Variants) {
  CauseView Result;
  if (const auto Text = Sources.lineAt(Why.At))
    Result.Line = shownLine(Why.At, *Text);
  for (const VariantView &Shown : Variants)
    if (Shown.Witness)
      for (std::string &Word :
           wordsNamedIn(Why.Text, Copies.index().Units[*Shown.Witness]))
        if (!llvm::is_contained(llvm::make_second_range(Result.Words), Word))
          Result.Words.emplace_back(*Shown.Witness, std::move(Word));
  return Result;
}

View Viewer::viewOf(const Finding &Found) {
  View Result = compare(keyOf(Found), Found.Sides, Found.Causes);
  Result.Routes = Routes.routesOf(Found);
  if (const auto Text = Sources.lineAt(Found.At);
      Text && !shows(Result, Found.At))
    Result.Line = shownLine(Found.At, *Text);
  for (const Cause &Why : Found.Causes)
    Result.Causes.push_back(viewOf(Why, Result.Variants));
  return Result;
}

View Viewer::viewOf(Hash Key) {
  std::vector<Side> Sides;
  for (Variant &Held : Copies.index().variantsOf(Key))
    Sides.push_back({.At = Held.At, .Units = std::move(Held.Units)});
  View Result = compare(Key, Sides, {});
  if (Sides.size() > 1)
    Result.Routes = Routes.routesOf(Key, Sides);
  return Result;
}

} // namespace odrscan

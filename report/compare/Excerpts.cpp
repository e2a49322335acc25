#include "report/compare/Excerpts.h"
#include "report/compare/Words.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

using Excerpts = Both<std::vector<Excerpt>>;

constexpr size_t LongestLabel = 8; ///< In tokens.
constexpr size_t MostOffsets = 3;

/// What a macro at the mark expands to. Other tokens speak for themselves.
std::string labelOf(llvm::ArrayRef<const SeenToken *> Tokens,
                    const UnitView &View) {
  if (Tokens.empty() || Tokens[0]->Macros == 0 || Tokens[0]->Detail != 0)
    return "";
  const Mark &First = Tokens[0]->Written;
  std::vector<std::string> Words;
  for (const SeenToken *Token : Tokens.take_front(LongestLabel + 1))
    if (Token->Written.At == First.At && Token->Written.Column == First.Column)
      Words.push_back(View.text(Token->Text));
  if (Words.size() > LongestLabel)
    Words.back() = "...";
  return llvm::join(Words, " ");
}

std::string labelOf(llvm::ArrayRef<const SeenFact *> Facts,
                    const UnitView &View) {
  return View.text(Facts.empty() ? 0 : Facts[0]->Text);
}

std::string labelOf(llvm::ArrayRef<const Member *> Members,
                    const UnitView &View) {
  if (Members.empty())
    return "";
  const Member &First = *Members[0];
  return View.text(First.Kind == MemberKind::Base ? First.Name : First.Type);
}

template <typename T>
Excerpts show(const Difference &Diff, const Change<T> &Found) {
  Excerpts Result;
  for (const size_t Side : BothSides) {
    const Copy &Own = Diff.Copies[Side];
    const Mark &At = Found.At[Side];
    Result[Side] = {excerptAt(*Own.View,
                              At.At.Line == 0 ? Own.Account->NameAt : At,
                              labelOf(Found.Items[Side], *Own.View))};
  }
  return Result;
}

Excerpts showNames(const Difference &Diff, Ground Basis) {
  Excerpts Result;
  for (const size_t Side : BothSides) {
    const Copy &Own = Diff.Copies[Side];
    std::string Label;
    if (Basis == Ground::Pattern)
      Label = Own.isInstance()
                  ? "made from " + Own.View->text(Own.Account->PatternName)
                  : "an explicit specialization";
    else if (Own.Account->Layout && Own.Account->Layout->Size != 0)
      Label = "size " + std::to_string(Own.Account->Layout->Size);
    Result[Side] = {excerptAt(*Own.View, Own.Account->NameAt, Label)};
  }
  return Result;
}

std::string describeOffset(uint64_t Bits) {
  const std::string Bytes = std::to_string(Bits / 8);
  return Bits % 8 == 0 ? Bytes
                       : Bytes + " (bit " + std::to_string(Bits % 8) + ")";
}

} // namespace

Excerpt excerptAt(const UnitView &View, const Mark &At, std::string Label) {
  const llvm::StringRef Line = View.lineAt(At.At);
  // Only the beginning of a very long line is kept.
  const bool Fits = At.Column + At.Length <= Line.size() + 1;
  return {Line.str(), At.At.Line, Fits ? At.Column : 0, At.Length,
          std::move(Label)};
}

Excerpts excerptsOf(const Difference &Diff, Ground Basis) {
  if (!Diff.hasEvidence())
    return {};
  const bool OfInterface =
      !Diff.Interface.Items[0].empty() || !Diff.Interface.Items[1].empty();
  if (Basis == Ground::Pattern)
    return showNames(Diff, Basis);
  if (Basis == Ground::Layout && !Diff.Structure.empty())
    return show(Diff, Diff.Structure.front());
  if (Basis != Ground::Layout && Basis != Ground::Form && OfInterface)
    return show(Diff, Diff.Interface);
  if (!Diff.Essential.empty())
    return show(Diff, Diff.Essential.front());
  if (Basis == Ground::Meaning && !Diff.Facts.empty())
    return show(Diff, Diff.Facts.front());
  if (Basis != Ground::Layout && !Diff.Literal.empty())
    return show(Diff, Diff.Literal.front());
  return showNames(Diff, Basis);
}

std::vector<std::string> layoutNotes(const Difference &Diff,
                                     const Both<std::string> &Names) {
  if (!Diff.hasEvidence())
    return {};
  const auto &[First, Second] = Diff.Copies;
  const std::optional<Shape> &A = First.Account->Layout;
  const std::optional<Shape> &B = Second.Account->Layout;
  if (!A || !B)
    return {};
  std::vector<std::string> Notes;
  auto Contrast = [&](const std::string &Subject, const std::string &InA,
                      const std::string &InB) {
    if (InA != InB)
      Notes.push_back(Subject + " " + InA + " in " + Names[0] + " and " + InB +
                      " in " + Names[1]);
  };
  auto Passing = [](const Shape &Own) {
    return Own.InRegisters ? "by value" : "by address";
  };
  Contrast("the size is", std::to_string(A->Size), std::to_string(B->Size));
  Contrast("the alignment is", std::to_string(A->Alignment),
           std::to_string(B->Alignment));
  Contrast("calls pass it", Passing(*A), Passing(*B));
  std::map<llvm::StringRef, uint64_t> Offsets;
  for (const Member &Item : B->Members)
    if (Item.Offset && Item.Name != 0)
      Offsets.emplace(Second.View->text(Item.Name), *Item.Offset);
  const size_t Limit = Notes.size() + MostOffsets;
  for (const Member &Item : A->Members) {
    const auto Other = Offsets.find(First.View->text(Item.Name));
    if (Item.Offset && Other != Offsets.end() && Notes.size() < Limit)
      Contrast(quote(Other->first) + " is at offset",
               describeOffset(*Item.Offset), describeOffset(Other->second));
  }
  return Notes;
}

} // namespace odrscan

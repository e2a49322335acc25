#include "report/view/Edits.h"
#include "report/compare/Difference.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

constexpr size_t LongestSpelling = 120;
constexpr size_t MostEdits = 40;
constexpr size_t MostItems = 3; ///< Of the facts or members in one edit.

bool needsSpace(llvm::StringRef Before, llvm::StringRef Word) {
  const bool Follows =
      llvm::is_contained({",", ";", ")", "]", "[", ".", "->", "::"}, Word);
  const bool Leads =
      llvm::is_contained({"", "(", "[", ".", "->", "::", "!", "~"}, Before);
  const bool Calls =
      Word == "(" && !Leads && llvm::isAlnum(Before.back()) &&
      !llvm::is_contained({"if", "for", "while", "return"}, Before);
  return !Follows && !Leads && !Calls;
}

/// Whether \p Token is written directly after \p Before.
bool adjoins(const SeenToken &Before, const SeenToken &Token) {
  return Before.Written.At == Token.Written.At &&
         Before.Written.Column + Before.Written.Length == Token.Written.Column;
}

std::string spellOne(const SeenToken &Token, const UnitView &Unit) {
  if (Token.Role != TokenRole::Assertion)
    return Unit.text(Token.Text);
  const Mark &At = Token.Written;
  return Unit.lineAt(At.At).substr(At.Column - 1, At.Length).str() + "(...)";
}

std::string labelOf(const SeenToken &, const UnitView &) { return ""; }

std::string labelOf(const SeenFact &Fact, const UnitView &Unit) {
  return Unit.text(Fact.Text);
}

std::string labelOf(const Member &Item, const UnitView &Unit) {
  return Unit.text(Item.Kind == MemberKind::Base ? Item.Name : Item.Type);
}

template <typename T>
std::string spell(llvm::ArrayRef<const T *> Items, const UnitView &Unit) {
  std::vector<std::string> Labels;
  for (const T *Item : Items.take_front(MostItems))
    Labels.push_back(labelOf(*Item, Unit));
  if (Items.size() > MostItems)
    Labels.emplace_back("...");
  return llvm::join(Labels, ", ");
}

/// Tokens that follow each other on a line make one mark. Of several meanings
/// at one place, the first labels it.
void addMark(std::vector<Span> &Marks, Span New, bool Continues) {
  if (New.At.Line == 0 || (!Marks.empty() && Marks.back().At == New.At))
    return;
  Span *Last = Continues && !Marks.empty() ? &Marks.back() : nullptr;
  if (Last != nullptr && New.Label.empty() && Last->At.File == New.At.File &&
      Last->At.Line == New.At.Line && Last->At.Column < New.At.Column)
    Last->Length =
        std::max(Last->Length, New.At.Column + New.Length - Last->At.Column);
  else
    Marks.push_back(std::move(New));
}

template <typename T>
void addChanges(Contrast &Pair, const Both<Copy> &Two, llvm::StringRef Aspect,
                const std::vector<Change<T>> &Changes) {
  for (const Change<T> &Found : Changes) {
    Edit Added{Aspect};
    for (const size_t Own : BothSides) {
      const UnitView &Unit = *Two[Own].View;
      const llvm::ArrayRef<const T *> Items = Found.Items[Own];
      Added.Text[Own] = spell(Items, Unit);
      Added.At[Own] = spanOf(Found.At[Own], Unit).At;
      for (const T *Item : Items) {
        Span Marked = spanOf(Item->Written, Unit);
        Marked.Label = labelOf(*Item, Unit);
        addMark(Pair.Marks[Own], std::move(Marked), Item != Items.front());
      }
    }
    if (Pair.Edits.size() < MostEdits)
      Pair.Edits.push_back(std::move(Added));
    else
      ++Pair.EditsLeftOut;
  }
}

} // namespace

Span spanOf(const Mark &At, const UnitView &Unit) {
  return {{Unit.pathOf(At.At), At.At.Line, At.Column}, At.Length};
}

std::string spell(llvm::ArrayRef<const SeenToken *> Tokens,
                  const UnitView &Unit) {
  std::string Text;
  const SeenToken *Last = nullptr;
  for (const SeenToken *Token : Tokens) {
    if (Text.size() > LongestSpelling)
      return Text + " ...";
    const std::string Word = spellOne(*Token, Unit);
    if (Last != nullptr && !adjoins(*Last, *Token) &&
        needsSpace(spellOne(*Last, Unit), Word))
      Text += ' ';
    Text += Word;
    Last = Token;
  }
  return Text;
}

void addEdits(Contrast &Pair, const Both<Copy> &Two) {
  if (Two[0].Def == nullptr || Two[1].Def == nullptr)
    return;
  const Difference Diff = differenceOf(Two);
  // An instance has no tokens, and nothing in common with another pattern's.
  if (Diff.differsIn(&Definition::Pattern))
    return;
  addChanges(Pair, Two, "tokens", Diff.Literal);
  if (!Diff.Essential.empty())
    return;
  addChanges(Pair, Two, "type", Diff.Structure);
  if (Diff.Structure.empty())
    addChanges(Pair, Two, "meaning", Diff.Facts);
}

} // namespace odrscan

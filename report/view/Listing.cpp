#include "report/view/Listing.h"
#include "report/view/Macros.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <map>
#include <set>

namespace odrscan {
namespace {

constexpr uint32_t LongestWhole = 40; ///< In lines, as are the next three.
constexpr uint32_t LongestCondition = 12;
constexpr uint32_t Context = 3;
constexpr uint32_t LinesAfterPlace = 2;
constexpr size_t MostLines = 400;

bool isInName(char C) { return llvm::isAlnum(C) || C == '_' || C < 0; }

class Listing {
public:
  Listing(const VariantView &Shown, const Copy &Own, SourceLines &Sources)
      : Home(Shown.Of.At.File), Own(Own), Sources(Sources) {}

  void add(const Place &At) {
    if (At.Line != 0 && Wanted.size() < MostLines)
      Wanted.try_emplace({At.File != Home, At.File, At.Line}, At.Column);
  }

  void addRange(uint32_t First, uint32_t Last) {
    for (uint32_t Line = First; Line <= Last; ++Line)
      add({Home, Line});
  }

  /// The lines near \p Line, as far as they belong to the definition.
  void addAround(uint32_t Line) {
    const Evidence &Account = *Own.Account;
    addRange(std::max(Line, Account.Begin.Line + Context) - Context,
             std::min(Line + Context, Account.EndLine));
  }

  void addDefinition(llvm::ArrayRef<Place> Marks,
                     llvm::ArrayRef<ShownMacro> Macros) {
    const Evidence &Account = *Own.Account;
    add({Home, Account.EndLine});
    addAround(Account.Begin.Line);
    if (Account.EndLine - Account.Begin.Line < LongestWhole)
      addRange(Account.Begin.Line, Account.EndLine);
    for (const Place &At : Marks)
      if (At.File == Home)
        addAround(At.Line);
    for (const Condition *Test : conditionsOn(Own))
      if (readsAny(*Test, *Own.View, Macros)) {
        add({Home, Test->At.Line});
        if (Test->EndLine - Test->At.Line < LongestCondition)
          addRange(Test->At.Line, Test->EndLine);
        else if (Test->At.Line >= Account.Begin.Line)
          addAround(Test->At.Line);
        else
          addBranch(Test->At.Line);
      }
    // A sign for one hidden line would take as much room as the line.
    for (const auto &[Elsewhere, File, Line] : llvm::make_first_range(Wanted))
      if (!Elsewhere && Wanted.contains({false, Home, Line + 2}))
        add({Home, Line + 1});
  }

  /// Without evidence, a blank line is all that tells where a definition ends.
  void addFollowing(uint32_t Line) {
    for (uint32_t Next = Line + 1; Next <= Line + LinesAfterPlace; ++Next) {
      const auto Last = Sources.lineAt({Home, Next - 1}).value_or("").rtrim();
      if (Last.empty() || Last.ends_with(";") || Last.ends_with("}"))
        return;
      add({Home, Next});
    }
  }

  std::vector<ShownLine> lines() const {
    const std::set<uint32_t> Evaluated = evaluatedLines();
    std::vector<ShownLine> Lines;
    for (const auto &[Where, Column] : Wanted) {
      const Place At{std::get<1>(Where), std::get<2>(Where), Column};
      if (const std::optional<llvm::StringRef> Text = textAt(At)) {
        Lines.push_back(shownLine(At, *Text));
        Lines.back().Dropped = isDropped(At) && !Evaluated.contains(At.Line);
      }
    }
    return Lines;
  }

private:
  /// A condition that fails was read all the same, to its last line.
  std::set<uint32_t> evaluatedLines() const {
    std::set<uint32_t> Lines;
    if (Own.Account != nullptr)
      for (const Condition *Test : conditionsOn(Own))
        for (uint32_t Line = Test->At.Line;
             Lines.insert(Line).second &&
             Sources.lineAt({Home, Line}).value_or("").ends_with("\\");)
          ++Line;
    return Lines;
  }

  /// The #else that follows the lines which the condition at \p Line drops.
  void addBranch(uint32_t Line) {
    uint32_t Next = Line + 1;
    while (isDropped({Home, Next}))
      ++Next;
    if (Next != Line + 1)
      add({Home, Next});
  }

  /// The evidence has the lines that hold tokens, of any file.
  std::optional<llvm::StringRef> textAt(const Place &At) const {
    if (const auto Text = Sources.lineAt(At); Text || Own.Account == nullptr)
      return Text;
    for (const auto &[Position, File] : llvm::enumerate(Own.View->inclusions()))
      if (Own.View->text(File.Path) == At.File)
        if (const llvm::StringRef Text =
                Own.View->lineAt({static_cast<uint32_t>(Position), At.Line});
            !Text.empty())
          return Text;
    return std::nullopt;
  }

  bool isDropped(const Place &At) const {
    return Own.Account != nullptr && At.File == Home &&
           Own.View->isDropped({Own.Account->Begin.Inclusion, At.Line});
  }

  const std::string &Home;
  const Copy &Own;
  SourceLines &Sources;
  /// The column that matters in each line. Lines of other files come last.
  std::map<std::tuple<bool, std::string, uint32_t>, uint32_t> Wanted;
};

} // namespace

std::vector<Span> marksOf(const Side &Shown, SourceLines &Sources) {
  std::vector<Span> Marks;
  std::string Label;
  for (const Excerpt &Line : Shown.Excerpts) {
    const Place At{Shown.At.File, Line.Line, Line.Column};
    if (Line.Column != 0)
      Marks.push_back({At, Line.Length, Line.Label});
    else if (Sources.lineAt(At) != Line.Text)
      Label = Line.Text; // No source, but a type.
  }
  if (Marks.empty() && Shown.At.Column != 0) {
    const llvm::StringRef Rest =
        Sources.lineAt(Shown.At).value_or("").substr(Shown.At.Column - 1);
    const auto Length = static_cast<uint32_t>(Rest.take_while(isInName).size());
    Marks.push_back({Shown.At, std::max(Length, 1U), Label});
  }
  return Marks;
}

void addListing(VariantView &Shown, const Copy &Own,
                llvm::ArrayRef<Place> Marks, SourceLines &Sources) {
  Listing Chosen(Shown, Own, Sources);
  for (const Place &At : Marks.take_front(MostLines / 2))
    Chosen.add(At);
  Chosen.add(Shown.Of.At);
  if (Own.Account != nullptr)
    Chosen.addDefinition(Marks, Shown.Macros);
  else
    Chosen.addFollowing(Shown.Of.At.Line);
  Shown.Lines = Chosen.lines();
  if (Own.Account != nullptr)
    Shown.Values = valuesIn(Shown.Lines, Own);
}

} // namespace odrscan

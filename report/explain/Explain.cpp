#include "report/explain/Explain.h"
#include "report/compare/Words.h"
#include "report/explain/Mentions.h"
#include "report/explain/Search.h"
#include "report/explain/ViewText.h"
#include "report/format/Printable.h"
#include "report/format/Text.h"
#include "report/view/RulePage.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

constexpr size_t ShortestID = 6;
constexpr size_t MostInFull = 4;
constexpr size_t MostListed = 100;

llvm::StringRef nameOf(EntityKind Kind) {
  switch (Kind) {
  case EntityKind::Class:
    return "class";
  case EntityKind::Enum:
    return "enum";
  case EntityKind::Function:
    return "function";
  case EntityKind::Variable:
    return "variable";
  case EntityKind::Concept:
    return "concept";
  case EntityKind::Alias:
    return "alias";
  case EntityKind::Initializer:
    return "data member"; // Each is recorded, with an initializer or none.
  }
  llvm_unreachable("a kind of entity has no name");
}

std::string kindOf(const Definition &Def) {
  std::string Kind = nameOf(Def.Kind).str();
  if (Def.Origin == Form::Template && Def.Kind != EntityKind::Concept)
    return Kind + " template";
  return Def.Link == Linkage::Internal ? "internal " + Kind : Kind;
}

std::vector<std::string> librariesWith(llvm::StringRef Name,
                                       const Linking &Links) {
  std::vector<std::string> Paths;
  for (const Prebuilt &File : Links.Prebuilts)
    for (const PrebuiltObject &Object : File.Objects)
      for (const PrebuiltSymbol &Each : Object.Symbols)
        if (Each.Name == Name && Each.Bind < Binding::Needed &&
            !llvm::is_contained(Paths, File.Path))
          Paths.push_back(File.Path);
  return Paths;
}

class Explainer {
public:
  Explainer(const Snapshot &Index, const LinkModel &Links, const Report &Result,
            llvm::raw_ostream &Out)
      : Index(Index), UnitNames(namesOf(Result.Units)), Views(Index, Links),
        Writer(Views, Index.Units, UnitNames, Out), Out(Out),
        Known(Result.Findings) {}

  void explain(const Finding &Found) {
    writeFinding(Found, UnitNames, Out);
    Out << "finding " << Found.ID << '\n';
    if (Found.Status == FindingStatus::Suppressed)
      Out << "  suppressed at " << printable(Found.SuppressedAt) << ": "
          << printable(Found.Reason) << '\n';
    Writer.writeList("affected", Found.Affected);
    Out << "  help: 'odrscan explain " << nameOf(Found.Broken)
        << "' describes the rule\n";
    Writer.write(Views.viewOf(Found));
  }

  void explain(llvm::ArrayRef<Match> Matches) {
    if (Matches.size() > MostInFull)
      return list(Matches);
    for (const Match &Each : Matches) {
      Out << (&Each == Matches.begin() ? "" : "\n");
      explain(Each);
    }
  }

private:
  /// "function 'capacity()' has 2 variants"
  std::string headlineOf(const Match &Named) const {
    const std::vector<Variant> Variants = Index.variantsOf(Named.Key);
    const std::string Name = quote(printable(Named.Name));
    if (Variants.empty())
      return "symbol " + Name;
    return kindOf(*Variants[0].Def) + " " + Name + " has " +
           counted(Variants.size(), "variant");
  }

  void list(llvm::ArrayRef<Match> Matches) {
    std::vector<std::pair<size_t, const Match *>> Rows;
    for (const Match &Each : Matches)
      Rows.emplace_back(Known.of(Each).size(), &Each);
    std::ranges::sort(Rows, {}, [](auto Row) {
      return std::pair(Row.first == 0, Row.second);
    });
    Out << Matches.size() << " names match; give one of them in full\n";
    for (const auto &[Findings, Each] :
         llvm::ArrayRef(Rows).take_front(MostListed))
      Out << "  " << headlineOf(*Each)
          << (Findings == 0 ? "" : ", in " + counted(Findings, "finding"))
          << '\n';
    if (Rows.size() > MostListed)
      Out << "  and " << Rows.size() - MostListed << " more\n";
  }

  void writeSymbol(const Match &Named, bool HasDefinition) {
    if (!Named.Symbol.empty() && Named.Symbol != Named.Name)
      Out << "  symbol: " << printable(Named.Symbol) << '\n';
    std::vector<UnitID> Definers;
    std::vector<UnitID> Users;
    for (const auto &[ID, Content] : llvm::enumerate(Index.Contents))
      for (const Symbol &Each : std::ranges::equal_range(
               Content.Symbols.Named, Named.Symbol, {}, &Symbol::Name))
        (Each.isDefined() ? Definers : Users).push_back(ID);
    if (!HasDefinition)
      Writer.writeUnits("defined by", Definers);
    Writer.writeUnits("needed by", Users);
    const std::vector<std::string> Libraries =
        librariesWith(Named.Symbol, Index.Links);
    Writer.writeList("defined outside the build by", Libraries);
    if (!HasDefinition && !Users.empty() && Definers.empty() &&
        Libraries.empty())
      Out << "  note: no unit defines it, nor any library that was read\n";
  }

  void writeMention(const Finding &Found, llvm::StringRef Label) {
    Out << "  " << Label << ' ' << Found.ID
        << (Found.Status == FindingStatus::Suppressed ? " (suppressed)" : "")
        << ": " << nameOf(Found.Level) << ": " << printable(Found.Message)
        << " [" << nameOf(Found.Broken) << "]\n";
    for (const Cause &Why : Found.Causes)
      Out << "    cause: " << printable(Why.Text) << '\n';
    for (const std::string &Help : Found.Help)
      Out << "    help: " << printable(Help) << '\n';
  }

  void writeRelated(const Match &Named) {
    const std::vector<const Finding *> Related = Known.near(Named);
    for (const Finding *Found : llvm::ArrayRef(Related).take_front(MostInFull))
      writeMention(*Found, "related finding");
    if (Related.size() > MostInFull)
      Out << "  and " << Related.size() - MostInFull << " more\n";
    if (Related.empty())
      Out << "  no finding is about it\n";
  }

  void explain(const Match &Named) {
    const View Shown = Views.viewOf(Named.Key);
    Out << headlineOf(Named) << '\n';
    writeSymbol(Named, !Shown.Variants.empty());
    const std::vector<const Finding *> Findings = Known.of(Named);
    for (const Finding *Found : Findings)
      writeMention(*Found, "finding");
    if (Findings.empty())
      writeRelated(Named);
    if (!llvm::all_of(Shown.Variants, std::mem_fn(&VariantView::HasEvidence)))
      Out << "  note: " << whyNoEvidence(Shown, Named.Key) << '\n';
    // A finding may be all that the records say of a name.
    Writer.write(Named.Key == 0 && !Findings.empty()
                     ? Views.viewOf(*Findings.front())
                     : Shown);
  }

  std::string whyNoEvidence(const View &Shown, Hash Key) const {
    if (Index.variantsOf(Key).front().Def->Kind == EntityKind::Initializer)
      return "these are the variants of its initializer; its type and offset "
             "belong to its class";
    const std::string Rule = "a scan keeps tokens, includes and layouts only "
                             "where variants meet in a program";
    if (Shown.Variants.size() == 1)
      return "all its definitions agree, and " + Rule;
    std::vector<std::string> Lacking;
    for (const VariantView &One : Shown.Variants)
      if (!One.HasEvidence)
        Lacking.push_back(One.Name);
    return Rule + ", so there are none for " + shortListOf(Lacking);
  }

  const Snapshot &Index;
  std::vector<std::string> UnitNames;
  Viewer Views;
  ViewWriter Writer;
  llvm::raw_ostream &Out;
  Mentions Known;
};

std::vector<const Finding *> findingsWithID(llvm::StringRef Query,
                                            const Report &Result) {
  std::vector<const Finding *> Found;
  for (const Finding &Each : Result.Findings)
    if (Query.size() >= ShortestID &&
        llvm::StringRef(Each.ID).starts_with_insensitive(Query))
      Found.push_back(&Each);
  return Found;
}

std::string caveatOf(const Report &Result) {
  const size_t Failed = Result.count(UnitState::Failed);
  return Failed == 0
             ? ""
             : "note: the scan is incomplete: " + counted(Failed, "unit") +
                   " could not be parsed, and may hold more";
}

llvm::Error noMatch(llvm::StringRef Query, const Search &Known,
                    const Report &Result) {
  const bool LooksLikeID =
      Query.size() >= ShortestID && llvm::all_of(Query, llvm::isHexDigit);
  std::string Text = (LooksLikeID ? "no finding has the id "
                                  : "no entity, finding or rule matches ") +
                     quote(printable(Query));
  const std::vector<std::string> Close = Known.suggest(Query);
  for (const std::string &Name : Close)
    Text += "\n  help: did you mean " + quote(printable(Name)) + "?";
  std::vector<std::string> Caused;
  for (const Finding &Found : Result.Findings)
    if (std::ranges::count(Found.Causes, Query, &Cause::Name) != 0)
      Caused.push_back(Found.ID);
  if (!Caused.empty())
    Text += "\n  help: it is a cause of finding " + shortListOf(Caused);
  if (LooksLikeID)
    Text += "\n  help: 'odrscan report --format json' lists the ids";
  else if (Close.empty() && Caused.empty())
    Text += "\n  help: try a glob such as '*Ring*'; the toolchain's own "
            "entities, and most with internal linkage, are not recorded";
  if (const std::string Caveat = caveatOf(Result); !Caveat.empty())
    Text += "\n  " + Caveat;
  return llvm::createStringError(Text);
}

} // namespace

std::optional<llvm::StringRef> ruleText(llvm::StringRef Query) {
  // A finding's first line ends in "[rule]".
  if (const std::optional<Rule> Named = ruleNamed(Query.trim(" []").lower()))
    return pageOf(*Named);
  return std::nullopt;
}

llvm::Expected<std::string> explanationOf(llvm::StringRef Query,
                                          const Snapshot &Index,
                                          const LinkModel &Links,
                                          const Report &Result) {
  Query = Query.trim();
  const std::vector<const Finding *> Findings = findingsWithID(Query, Result);
  std::vector<Match> Matches;
  // The start of an id may also be a name, such as "facade".
  if (Findings.empty() || Findings.front()->ID != Query) {
    const Search Known(Index, Result);
    Matches = Known.find(Query);
    if (Matches.empty() && Findings.empty())
      return noMatch(Query, Known, Result);
  }
  std::string Text;
  llvm::raw_string_ostream Out(Text);
  Explainer Teller(Index, Links, Result, Out);
  Teller.explain(Matches);
  for (const Finding *Found : Findings)
    Teller.explain(*Found);
  if (const std::string Caveat = caveatOf(Result); !Caveat.empty())
    Out << '\n' << Caveat << '\n';
  return Text;
}

} // namespace odrscan

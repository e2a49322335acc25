#include "report/compare/Causes.h"
#include "report/compare/DependencyTracer.h"
#include "report/compare/Flags.h"
#include "report/compare/Headers.h"
#include "report/compare/Words.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace {

using TokenChanges = std::vector<Change<SeenToken>>;

class Investigation {
public:
  Investigation(const Difference &Diff,
                llvm::function_ref<Standing(Hash)> StandingOf)
      : Diff(Diff), StandingOf(StandingOf),
        Views{Diff.Copies[0].View, Diff.Copies[1].View},
        Accounts{Diff.Copies[0].Account, Diff.Copies[1].Account},
        Macros(Views, Result.Blames) {}

  Explanation run(Ground Basis) {
    if (!inheritsFromTemplate(Basis))
      trace(Basis);
    if (!Result.Blames.empty())
      Result.Source.reset();
    else if (!Result.Source)
      Result.Source = FormalSource;
    return std::move(Result);
  }

  std::vector<Blame> runOnDeclarations() {
    const auto Unreported = [](Hash) { return false; };
    if (!traceBeginnings() &&
        !DependencyTracer(Views, uses(), Macros, Unreported)
             .trace({Accounts[0]->Needs, Accounts[1]->Needs}))
      for (const size_t Side : BothSides)
        if (Diff.Copies[Side].Def == nullptr &&
            Macros.hasRead(Side, Accounts[Side]->Begin, EndOfUnit))
          for (const TextID Name : Accounts[Side]->Macros)
            Macros.traceMacro(Views[Side]->text(Name), uses());
    return std::move(Result.Blames);
  }

private:
  bool trace(Ground Basis) {
    switch (Basis) {
    case Ground::Form:
      return traceForm();
    case Ground::Assertions:
      return traceTokens(changesWith(TokenRole::Assertion));
    case Ground::Interface:
      return traceTokens(changesAt({Diff.Interface})) || traceText() ||
             traceMeaning();
    case Ground::Tokens:
      return traceText();
    case Ground::Meaning:
      return traceMeaning() ||
             (Diff.Copies[0].Def->Kind == EntityKind::Variable &&
              traceAttributes());
    case Ground::Layout:
      return traceLayout();
    case Ground::Pattern:
      return traceMeaning(/*FromPatterns=*/true);
    }
    return false;
  }

  bool inheritsFromTemplate(Ground Basis) {
    if (Basis == Ground::Pattern || !Diff.Copies[0].isInstance())
      return false;
    const Hash Template = Diff.Copies[0].Def->Pattern;
    return isReported(Template) || (FormalSource && Basis < Ground::Tokens);
  }

  /// Remembers the first entity that can account for the difference.
  bool isReported(Hash Key) {
    const Standing Known = StandingOf(Key);
    if (Known == Standing::DiffersInSubstance && !Result.Source)
      Result.Source = Key;
    if (Known == Standing::DiffersInForm && !FormalSource)
      FormalSource = Key;
    return Known == Standing::DiffersInSubstance;
  }

  bool traceForm() {
    // What an assertion's constants come to is in the hash, but is no fact.
    if (Diff.Literal.empty())
      return Macros.blame(blameLayoutFlag(Macros.commands()));
    return traceTokens(Diff.Literal) ||
           (standTogether() ? Macros.blame(blamePragmaFlag(Macros.commands()))
                            : blameTwoDefinitions());
  }

  bool traceText() {
    if (Diff.Essential.empty())
      return false;
    if (traceTokens(Diff.Essential))
      return true;
    if (!standTogether())
      return traceBeginnings() || blameTwoDefinitions();
    // A token that # or ## made does not remember the macros in its operands.
    return traceLines(Accounts[0]->EndLine) ||
           Macros.blame(blamePragmaFlag(Macros.commands())) ||
           Macros.blame(blameEmbedFlag(Macros.commands()));
  }

  bool traceLines(uint32_t EndLine) {
    return Macros.traceMacros({Accounts[0]->Macros, Accounts[1]->Macros},
                              {Accounts[0]->Begin, Accounts[1]->Begin}) ||
           Macros.traceConditionsIn(Accounts[0]->Begin, EndLine);
  }

  bool traceBeginnings() {
    return traceLine(0, Accounts[0]->Begin) || traceLine(1, Accounts[1]->Begin);
  }

  /// The guard that hides a second copy of a header is not the fault.
  bool traceLine(size_t Side, Spot At) {
    return Macros.traceBranch(
        Side, areHeaderCopies() ? Views[Side]->fileOf(At).From : At, EndOfUnit);
  }

  bool traceLayout() {
    if (!standTogether() && !Diff.Essential.empty())
      return traceText();
    bool Found = traceTokens(changesAt(Diff.Structure));
    Found |= tracePacking();
    if (Found)
      return true;
    auto NeedsOf = [](const Evidence *Account) {
      return Account->Layout ? llvm::ArrayRef(Account->Layout->Needs)
                             : llvm::ArrayRef<uint32_t>();
    };
    const auto Reported = [this](Hash Key) { return isReported(Key); };
    DependencyTracer Needs(Views, uses(), Macros, Reported);
    Found = Needs.trace({NeedsOf(Accounts[0]), NeedsOf(Accounts[1])});
    Result.Parts = Needs.parts();
    return Found || traceFeatures() || traceText() ||
           traceTokens(changesWith(TokenRole::Access)) || traceAttributes() ||
           traceMeaning();
  }

  /// An attribute after a class's closing brace is not among its tokens, nor
  /// is one before a variable.
  bool traceAttributes() {
    return standTogether() && traceLines(Accounts[0]->EndLine + 1);
  }

  bool traceMeaning(bool FromPatterns = false) {
    const auto Reported = [this](Hash Key) { return isReported(Key); };
    DependencyTracer Needs(Views, uses(), Macros, Reported);
    bool Found = false;
    if (FromPatterns)
      for (const size_t Side : BothSides)
        Found |= Needs.traceAbsence(Side, Accounts[Side]->Begin,
                                    patternOf(Side), patternName(Side),
                                    Views[Side]->text(Accounts[Side]->Family));
    Found = Found || Needs.trace({Accounts[0]->Needs, Accounts[1]->Needs});
    Result.ByInternalConstant = Needs.sawInternalConstant();
    if (Result.Blames.empty())
      Found |= Needs.traceIncomplete(factsOfOneCopy());
    // Most classes point to something that some unit leaves incomplete.
    const bool IsWrittenType = Diff.Copies[0].isType() && !FromPatterns &&
                               !Diff.Copies[0].isInstance();
    return Found || traceFeatures() ||
           (!IsWrittenType && Needs.traceLeftovers()) ||
           (!FormalSource && traceSettings());
  }

  /// The last resort: whatever changes layouts or the language itself.
  bool traceSettings() {
    return Macros.tracePacking({Accounts[0]->Begin, Accounts[1]->Begin}) ||
           Macros.blame(blameLayoutFlag(Macros.commands())) ||
           Macros.blame(blameDialectFlag(Macros.commands()));
  }

  /// Those for which the other copy has nothing, such as a destructor's call.
  std::vector<llvm::StringRef> factsOfOneCopy() const {
    std::vector<llvm::StringRef> Texts;
    for (const Change<SeenFact> &Found : Diff.Facts)
      for (const size_t Side : BothSides)
        if (Found.Items[1 - Side].empty())
          for (const SeenFact *Fact : Found.Items[Side])
            Texts.emplace_back(Views[Side]->text(Fact->Text));
    return Texts;
  }

  const std::string &patternName(size_t Side) const {
    const Evidence &Account = *Accounts[Side];
    return Account.PatternName == 0 ? Account.Name
                                    : Views[Side]->text(Account.PatternName);
  }

  std::string patternOf(size_t Side) const {
    return (Accounts[Side]->PatternName == 0 ? "the specialization "
                                             : "the template ") +
           quote(patternName(Side));
  }

  /// An instance may see what is declared anywhere in its unit.
  Both<Spot> uses() const {
    if (Diff.Copies[0].isInstance() || Diff.Copies[1].isInstance())
      return {EndOfUnit, EndOfUnit};
    return {Accounts[0]->Begin, Accounts[1]->Begin};
  }

  bool standTogether() const {
    return Accounts[0]->Begin.Line == Accounts[1]->Begin.Line &&
           contentOf(0) == contentOf(1);
  }

  Hash contentOf(size_t Side) const {
    return Views[Side]->fileOf(Accounts[Side]->Begin).Content;
  }

  bool areHeaderCopies() const {
    return Macros.areInCopies({Accounts[0]->Begin, Accounts[1]->Begin});
  }

  TokenChanges changesWhere(
      llvm::ArrayRef<Change<SeenToken>> Changes,
      llvm::function_ref<bool(size_t Side, const SeenToken &)> Counts) const {
    TokenChanges Chosen;
    for (const Change<SeenToken> &Found : Changes)
      if (llvm::any_of(BothSides, [&](size_t Side) {
            return llvm::any_of(Found.Items[Side], [&](const SeenToken *Token) {
              return Counts(Side, *Token);
            });
          }))
        Chosen.push_back(Found);
    return Chosen;
  }

  TokenChanges changesWith(TokenRole Role) const {
    return changesWhere(Diff.Literal, [&](size_t, const SeenToken &Token) {
      return Token.Role == Role;
    });
  }

  /// The essential changes on the lines of members that differ.
  TokenChanges changesAt(llvm::ArrayRef<Change<Member>> Members) const {
    Both<std::set<Spot>> Lines;
    for (const Change<Member> &Found : Members)
      for (const size_t Side : BothSides)
        for (const Member *Item : Found.Items[Side])
          Lines[Side].insert(Item->Written.At);
    return changesWhere(Diff.Essential,
                        [&](size_t Side, const SeenToken &Token) {
                          return Lines[Side].contains(Token.Written.At);
                        });
  }

  bool traceTokens(llvm::ArrayRef<Change<SeenToken>> Changes) {
    bool Found = false;
    for (const Change<SeenToken> &Tokens : Changes)
      for (const size_t Side : BothSides) {
        std::set<std::pair<Spot, uint32_t>> Seen;
        for (const SeenToken *Token : Tokens.Items[Side])
          if (Seen.insert({Token->Written.At, Token->Macros}).second)
            Found |= traceToken(Side, *Token, Tokens.At[1 - Side].At);
      }
    return Found;
  }

  /// Why the other copy has something else, or nothing, at \p Opposite.
  bool traceToken(size_t Side, const SeenToken &Token, Spot Opposite) {
    const UnitView &View = *Views[Side];
    const Spot At = Token.Written.At;
    if (traceLine(Side, At))
      return true;
    if (contentOf(0) != contentOf(1) &&
        View.lineAt(At) != Views[1 - Side]->lineAt(Opposite))
      return false;
    Both<Spot> Spots = {Opposite, Opposite};
    Spots[Side] = At;
    return llvm::any_of(View.macrosOf(Token), [&](TextID Name) {
      return Macros.traceMacro(View.text(Name), Spots) ||
             (View.text(Name) == "__COUNTER__" &&
              blameCounter(View.placeOf(At)));
    });
  }

  bool blameCounter(const Place &At) {
    Macros.blame(Blame{.Kind = "macro",
                       .Name = "__COUNTER__",
                       .Repair = "macro __COUNTER__",
                       .Subject = "macro '__COUNTER__'",
                       .Clauses = {"counts its earlier uses in each unit"},
                       .At = At,
                       .Help = "keep '__COUNTER__' out of shared definitions"});
    return true;
  }

  bool blameTwoDefinitions() {
    const Both<std::string> Paths = {Views[0]->pathOf(Accounts[0]->Begin),
                                     Views[1]->pathOf(Accounts[1]->Begin)};
    const std::string &Family = Views[0]->text(Accounts[0]->Family);
    Blame Found{.Kind = "name",
                .Name = Family,
                .Repair = "name " + Family,
                .Subject = quote(Family) + " is defined separately",
                .At = Diff.Copies[1].At,
                .Help = "if they are unrelated, rename one or put each in an "
                        "unnamed namespace; if not, keep one, in a header"};
    if (const Definition *Def = Diff.Copies[1].Def;
        Def != nullptr && Def->Link == Linkage::Internal)
      Found.Help =
          "define " + quote(Family) +
          " once for the whole program, or make what uses it static too";
    for (const size_t Side : BothSides)
      Found.Clauses.push_back("in " + Paths[Side]);
    if (areHeaderCopies() &&
        areVersions(Views, {Accounts[0]->Begin, Accounts[1]->Begin})) {
      Found.Kind = "header-copy";
      Found.Name = llvm::sys::path::filename(Paths[0]);
      Found.Subject = "header " + quote(Found.Name) + " is";
      Macros.adviseOnCopies({Accounts[0]->Begin, Accounts[1]->Begin}, Found);
      Found.Help += ", or give each copy a namespace of its own";
      for (const size_t Side : BothSides)
        Found.Clauses[Side] =
            Paths[Side] + " for " + Views[Side]->unit().Source;
    }
    Macros.blame(std::move(Found));
    return true;
  }

  bool tracePacking() {
    const auto &A = Accounts[0]->Layout;
    const auto &B = Accounts[1]->Layout;
    if (!A || !B || A->Packing == B->Packing)
      return false;
    bool Found = false;
    for (const size_t Side : BothSides)
      if (const Shape &Own = Side == 0 ? *A : *B; Own.Packing != 0)
        Found |= Own.PackedAt.Line == 0
                     ? Macros.blame(blamePackingFlag(Macros.commands()))
                     : Macros.tracePragma(
                           Side, Own.PackedAt, std::to_string(Own.Packing),
                           {Accounts[0]->Begin, Accounts[1]->Begin});
    return Found;
  }

  bool traceFeatures() {
    bool Found = false;
    if (llvm::is_contained(Accounts[0]->Features, Feature::BitField))
      Found =
          Macros.traceBitFieldPragma({Accounts[0]->Begin, Accounts[1]->Begin});
    for (const Feature Used : Accounts[0]->Features)
      Found |= Macros.blame(blameFlagFor(Used, Macros.commands()));
    return Found;
  }

  const Difference &Diff;
  llvm::function_ref<Standing(Hash)> StandingOf;
  Both<const UnitView *> Views;
  Both<const Evidence *> Accounts;
  Explanation Result;
  /// An entity that differs in form only, yet may matter to this one.
  std::optional<Hash> FormalSource;
  MacroTracer Macros;
};

} // namespace

Explanation explain(const Difference &Diff, Ground Basis,
                    llvm::function_ref<Standing(Hash Key)> StandingOf) {
  if (Diff.hasEvidence())
    return Investigation(Diff, StandingOf).run(Basis);
  const Hash Template = Diff.Copies[0].Def->Pattern;
  if (Basis != Ground::Pattern && Template != 0 &&
      StandingOf(Template) != Standing::Unreported)
    return {.Source = Template};
  return {};
}

std::vector<Blame> explainDeclarations(const Both<Copy> &Copies) {
  const Difference Diff{Copies};
  if (!Diff.hasEvidence())
    return {};
  return Investigation(Diff, [](Hash) { return Standing::Unreported; })
      .runOnDeclarations();
}

} // namespace odrscan

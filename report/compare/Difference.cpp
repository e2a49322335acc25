#include "report/compare/Difference.h"
#include "report/compare/Alignments.h"
#include "report/compare/Diff.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSwitch.h"
#include <set>

namespace odrscan {
namespace {

/// Some items of a copy, each with the hash by which it is compared.
template <typename T> struct Sequence {
  std::vector<const T *> Items;
  std::vector<Hash> Hashes;
  Mark Fallback;

  void add(const T &Item, Hash Value) {
    Items.push_back(&Item);
    Hashes.push_back(Value);
  }
  Mark markAt(size_t Position) const {
    return Items.empty() ? Fallback
                         : Items[std::min(Position, Items.size() - 1)]->Written;
  }
};

template <typename T, typename Reader>
std::vector<Change<T>> changesIn(const Both<Copy> &Copies, Reader Read) {
  Both<Sequence<T>> Sides;
  for (const size_t Side : BothSides) {
    Sides[Side].Fallback = Copies[Side].Account->NameAt;
    Read(Copies[Side], Sides[Side]);
  }
  std::vector<Change<T>> Changes;
  for (const Hunk &Found : diff(Sides[0].Hashes, Sides[1].Hashes)) {
    Change<T> &Added = Changes.emplace_back();
    for (const size_t Side : BothSides) {
      const auto First = Sides[Side].Items.begin();
      Added.Items[Side].assign(First + Found.Begin[Side],
                               First + Found.End[Side]);
      Added.At[Side] = Sides[Side].markAt(Found.Begin[Side]);
    }
  }
  return Changes;
}

void readLiteral(const Copy &Own, Sequence<SeenToken> &Out) {
  for (const SeenToken &Token : Own.Account->Tokens)
    Out.add(Token,
            combine(hashText(Own.View->text(Token.Text)),
                    Token.Role == TokenRole::LocalUse ? 0 : Token.Detail));
}

llvm::StringRef standardSpelling(llvm::StringRef Word) {
  if (isAlignmentWord(Word))
    return "aligned";
  return llvm::StringSwitch<llvm::StringRef>(Word)
      .Case("_Bool", "bool")
      .Cases({"__thread", "_Thread_local"}, "thread_local")
      .Default(Word);
}

/// Spellings that say the same in another dialect are read as one.
void readEssential(const Copy &Own, Sequence<SeenToken> &Out) {
  const std::vector<const SeenToken *> Tokens = withAlignmentsLast(Own);
  auto Word = [&](size_t At) -> llvm::StringRef {
    return Own.View->text(At < Tokens.size() ? Tokens[At]->Text : 0);
  };
  for (size_t At = 0; At < Tokens.size(); ++At) {
    const SeenToken &Token = *Tokens[At];
    if (Token.Role == TokenRole::LocalUse ||
        Token.Role == TokenRole::Position) {
      Out.add(Token, combine(Token.Detail, Token.Role));
    } else if (Own.Def->Kind == EntityKind::Function &&
               (Word(At) == "virtual" || Word(At) == "final")) {
      // Its class answers for that.
    } else if (Word(At) == "throw" && Word(At + 1) == "(" &&
               Word(At + 2) == ")") {
      Out.add(Token, hashText("noexcept"));
      At += 2;
    } else if (Token.Role == TokenRole::Essential ||
               Token.Role == TokenRole::ToolchainMacro) {
      Out.add(Token, hashText(standardSpelling(Word(At))));
    }
  }
}

/// Whether one copy says `const` where the other says `constexpr`.
bool isConstForConstexpr(const Change<SeenToken> &Essential,
                         const Difference &Diff) {
  if (Essential.Items[0].size() + Essential.Items[1].size() != 1)
    return false;
  const size_t Side = Essential.Items[0].empty() ? 1 : 0;
  const SeenToken *Extra = Essential.Items[Side].front();
  return Diff.Copies[Side].View->text(Extra->Text) == "const" &&
         llvm::any_of(Diff.Literal, [&](const Change<SeenToken> &Literal) {
           return llvm::is_contained(Literal.Items[Side], Extra) &&
                  llvm::any_of(
                      Literal.Items[1 - Side], [&](const SeenToken *T) {
                        return Diff.Copies[1 - Side].View->text(T->Text) ==
                               "constexpr";
                      });
         });
}

/// Whether the tokens of one variable alone have an alignment. The other's may
/// stand before or after its tokens, so the facts decide.
bool isLoneAlignment(const Change<SeenToken> &Essential,
                     const Difference &Diff) {
  const size_t Side = Essential.Items[0].empty() ? 1 : 0;
  const Copy &Own = Diff.Copies[Side];
  return Own.Def->Kind == EntityKind::Variable &&
         Essential.Items[1 - Side].empty() &&
         isAlignment(Essential.Items[Side], Own);
}

/// The lines on which a macro of the toolchain expands in another way. What the
/// language makes of such an expansion is the toolchain's own business.
Both<std::set<Spot>> toolchainLines(const Difference &Diff) {
  Both<std::set<Spot>> Lines;
  for (const Change<SeenToken> &Literal : Diff.Literal)
    for (const size_t Side : BothSides)
      for (const SeenToken *Token : Literal.Items[Side])
        if (Token->Role == TokenRole::ToolchainMacro) {
          Lines[Side].insert(Token->Written.At);
          Lines[1 - Side].insert(Literal.At[1 - Side].At);
        }
  return Lines;
}

/// The gists that the two copies reach by different routes.
std::set<Hash> commonGists(const Both<Copy> &Copies) {
  Both<std::set<std::pair<Hash, bool>>> Routes;
  for (const size_t Side : BothSides)
    for (const SeenFact &Fact : Copies[Side].Account->Facts)
      if (Fact.Gist != 0)
        Routes[Side].insert({Fact.Gist, Fact.Shortcut});
  std::set<Hash> Common;
  for (const size_t Side : BothSides)
    for (const auto &[Gist, Shortcut] : Routes[Side])
      if (!Routes[1 - Side].contains({Gist, Shortcut}) &&
          Routes[1 - Side].contains({Gist, !Shortcut}))
        Common.insert(Gist);
  return Common;
}

std::vector<Change<SeenFact>> factChanges(const Difference &Diff) {
  const Both<std::set<Spot>> Excused = toolchainLines(Diff);
  const std::set<Hash> Common = commonGists(Diff.Copies);
  return changesIn<SeenFact>(Diff.Copies, [&](const Copy &Own, auto &Out) {
    const std::set<Spot> &Lines = Excused[&Own - Diff.Copies.data()];
    for (const SeenFact &Fact : Own.Account->Facts)
      if (!Common.contains(Fact.Gist) &&
          (Fact.OfProject || !Lines.contains(Fact.Written.At)))
        Out.add(Fact, Fact.Value);
  });
}

bool isStructural(const Member &Item) {
  return Item.Kind <= MemberKind::VirtualFunction;
}

Hash hashOf(const Member &Item, const UnitView &View) {
  return combine(hashText(View.text(Item.Name)), hashText(View.text(Item.Type)),
                 Item.Kind);
}

llvm::ArrayRef<Member> membersOf(const Copy &Own) {
  if (!Own.Account->Layout)
    return {};
  return Own.Account->Layout->Members;
}

/// Where members of one kind stand among those of another changes nothing.
void readStructure(const Copy &Own, Sequence<Member> &Out) {
  for (const MemberKind Kind :
       {MemberKind::Base, MemberKind::Field, MemberKind::Enumerator,
        MemberKind::VirtualFunction})
    for (const Member &Item : membersOf(Own))
      if (Item.Kind == Kind)
        Out.add(Item, hashOf(Item, *Own.View));
}

Change<Member> interfaceChange(const Both<Copy> &Copies) {
  Change<Member> Result;
  for (const size_t Side : BothSides) {
    const Copy &Own = Copies[Side];
    const Copy &Other = Copies[1 - Side];
    std::set<Hash> Others;
    for (const Member &Item : membersOf(Other))
      Others.insert(hashOf(Item, *Other.View));
    std::vector<const Member *> &Extra = Result.Items[Side];
    for (const Member &Item : membersOf(Own))
      if (!isStructural(Item) && !Others.contains(hashOf(Item, *Own.View)))
        Extra.push_back(&Item);
    Result.At[Side] = Extra.empty() ? Own.Account->NameAt : Extra[0]->Written;
  }
  return Result;
}

/// An assertion that both copies run does not count, even if only one unit sees
/// enough of its callees to clear it.
Effect unsharedEffect(const Both<Copy> &Copies) {
  std::vector<BusyAssertion> Unshared;
  std::ranges::set_symmetric_difference(
      Copies[0].Account->Assertions, Copies[1].Account->Assertions,
      std::back_inserter(Unshared), {}, &BusyAssertion::Text,
      &BusyAssertion::Text);
  Effect Worst = Effect::None;
  for (const BusyAssertion &Check : Unshared)
    Worst = std::max(Worst, Check.Does);
  return Worst;
}

} // namespace

bool Difference::involves(TokenRole Role) const {
  return llvm::any_of(Literal, [&](const Change<SeenToken> &Found) {
    return llvm::any_of(
        llvm::concat<const SeenToken *const>(Found.Items[0], Found.Items[1]),
        [&](const SeenToken *Token) { return Token->Role == Role; });
  });
}

Difference differenceOf(const Both<Copy> &Copies) {
  Difference Diff{Copies};
  if (!Diff.hasEvidence())
    return Diff;
  Diff.Literal = changesIn<SeenToken>(Copies, readLiteral);
  Diff.Essential = changesIn<SeenToken>(Copies, readEssential);
  llvm::erase_if(Diff.Essential, [&](const Change<SeenToken> &Found) {
    return isConstForConstexpr(Found, Diff) || isLoneAlignment(Found, Diff);
  });
  Diff.Facts = factChanges(Diff);
  Diff.Structure = changesIn<Member>(Copies, readStructure);
  Diff.Interface = interfaceChange(Copies);
  Diff.Assertions = unsharedEffect(Copies);
  return Diff;
}

} // namespace odrscan

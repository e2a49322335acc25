//===--- DeclarationMismatch.cpp - One symbol, two types ------------------===//
// A symbol's name holds no result type and no variable's type, and in C no type
// at all. C's tags have no linkage either, so two structs of one name have to
// agree only where a symbol's type leads to them in both units.
//===----------------------------------------------------------------------===//

#include "report/link/Circles.h"
#include "report/link/TypeGraph.h"
#include "report/rules/SymbolRules.h"
#include "report/rules/TwoLanguages.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/FormatVariadic.h"
#include <map>

namespace odrscan::linking {
namespace {

bool hasType(const Mention &Of) {
  return Of.Record != nullptr && Of.Record->Type != 0;
}

bool areCompatible(const Symbol &A, const Symbol &B) {
  return A.Kind == B.Kind && A.Type == B.Type &&
         (A.Parameters == B.Parameters || A.Parameters == 0 ||
          B.Parameters == 0);
}

/// The seats of \p Joined that use its definition, and that definition first.
std::vector<Seat> typedSeats(const Circle &Joined) {
  std::vector<Seat> Seats;
  const Mention *Winner = Joined.Winner.Of;
  if (Winner != nullptr && hasType(*Winner))
    Seats.push_back(Joined.Winner);
  for (const Seat &Each : Joined.Seats)
    if (Each.Of != Winner && Each.Of->Is != Claim::Strong && hasType(*Each.Of))
      Seats.push_back(Each);
  return Seats;
}

Hash identityOf(const Product &Whole, Hash Subject, const Seat &A,
                const Seat &B) {
  return combine(static_cast<Hash>(Rule::DeclarationMismatch), Subject,
                 A.Of->Name, A.Of->Object, B.Of->Object,
                 isDoubtful(Whole, A.At), isDoubtful(Whole, B.At));
}

void addDoubts(const Product &Whole, const Seat &A, const Seat &B,
               Finding &To) {
  addDoubt(To, doubtAbout(Whole, isDoubtful(Whole, A.At) ? A.At : B.At));
}

void addDeclaration(const Mention &Of, Finding &To) {
  const Symbol &Record = *Of.Record;
  const bool Declares = !Of.defines() && Record.Declared.Line != 0;
  const Place &At = Declares ? Record.Declared : Record.At;
  To.Sides.push_back({.At = At,
                      .Units = {Of.Object},
                      .Role = Of.defines() ? "definition" : "declaration",
                      .Excerpts = {{.Text = Record.TypeText, .Line = At.Line}},
                      .Variant = combine(Record.Type, Record.Parameters)});
  if (!Record.DeclaredByToolchain || To.At.Line == 0)
    To.At = At;
}

bool differInLayout(const Snapshot &Index, const Rivals &Copies) {
  const std::optional<Variant> A = Index.definitionIn(Copies.First, Copies.Key);
  const std::optional<Variant> B =
      Index.definitionIn(Copies.Second, Copies.Key);
  return A && B && A->Def->Layout != B->Def->Layout;
}

/// A class that the definition's type names, and that the user sees otherwise.
const Definition *findChangedClass(const Product &Whole, const Mention &Definer,
                                   const Mention &User) {
  if (const Definition *Def = definitionOf(Whole, Definer))
    for (const Hash Type : Def->Reaches)
      if (differInLayout(Whole.Index, {Type, Definer.Object, User.Object}))
        return Whole.Index.definitionIn(Definer.Object, Type)->Def;
  return nullptr;
}

void describeTypes(const Product &Whole, const Seat &First, const Seat &Other,
                   Symptom &New) {
  Finding &Draft = New.Draft;
  Draft = findingOn(Whole, First.Of->Name, Rule::DeclarationMismatch,
                    Severity::Error);
  Draft.Message = "'" + Draft.Entity + "' is declared with incompatible types";
  addDeclaration(*First.Of, Draft);
  addDeclaration(*Other.Of, Draft);
  addDoubts(Whole, First, Other, Draft);
  New.Faults.push_back(faultOf(Draft));
  const Symbol &A = *First.Of->Record;
  const Symbol &B = *Other.Of->Record;
  if (!Other.Of->defines())
    New.Compared = {A.key(), First.Of->Object, Other.Of->Object,
                    combine(A.Type, A.Parameters, B.Type, B.Parameters)};

  const std::string &Header = Draft.Sides[1].At.File;
  const std::string Definer = sourceOf(Whole, First.Of->Object);
  if (Header == sourceOf(Whole, Other.Of->Object) || !First.Of->defines()) {
    Draft.Help.emplace_back("declare it once, in a header that its definition "
                            "and all its users include");
    // A file that gets a signature wrong tends to repeat it for many functions.
    if (A.Kind == SymbolKind::Function && A.Parameters != B.Parameters)
      New.Faults.push_back(llvm::formatv("declared in {0}\n{1}\n{2}", Header,
                                         A.TypeText, B.TypeText));
    return;
  }
  Draft.Help.push_back(
      llvm::formatv("include {0} in {1} or, if it does that, give the macros "
                    "and typedefs in the declaration one meaning in every unit",
                    Header, Definer));
  if (const Definition *Class = findChangedClass(Whole, *First.Of, *Other.Of)) {
    New.Compared.reset();
    Draft.Causes.push_back(
        {TypeCause.str(), Class->Name,
         "'" + Class->Name + "' differs between these units too"});
  }
  New.Faults.push_back("declared in " + Header + "\n" + Definer);
}

bool mayDisagree(const NamedSymbol &Named) {
  const Symbol *Fullest = nullptr;
  for (const Mention *Each :
       llvm::concat<const Mention *const>(Named.Definers, Named.Needers)) {
    if (!hasType(*Each))
      continue;
    if (Fullest != nullptr && !areCompatible(*Fullest, *Each->Record))
      return true;
    if (Fullest == nullptr || Fullest->Parameters == 0)
      Fullest = Each->Record;
  }
  return false;
}

void compareTypes(const Product &Whole, const Circle &Joined, Symptoms &Out) {
  const std::vector<Seat> Seats = typedSeats(Joined);
  const Seat *Fullest = Seats.data();
  for (const Seat &Other : Seats) {
    const Symbol &A = *Fullest->Of->Record;
    const Symbol &B = *Other.Of->Record;
    if (areCompatible(A, B)) {
      if (A.Parameters == 0 && B.Parameters != 0)
        Fullest = &Other;
    } else if (!(A.DeclaredByToolchain && B.DeclaredByToolchain) &&
               mayMeet(Whole, Fullest->At, Other.At)) {
      Out.report(
          identityOf(Whole, 0, *Fullest, Other), Joined.In,
          [&](Symptom &New) { describeTypes(Whole, *Fullest, Other, New); });
    }
  }
}

/// Compares one tag's layouts wherever a symbol carries it.
class TagCheck {
public:
  TagCheck(const LinkModel &Links, CopyFinder &Finder, Hash Tag)
      : Whole(Links.product()), Finder(Finder), Tag(Tag),
        Carriers(llvm::from_range, Links.types().carriersOf(Tag)) {}

  /// A struct has more carriers than any that holds it.
  size_t reach() const { return Carriers.size(); }

  void run(Symptoms &Out) const {
    for (const Hash Carrier : Carriers) {
      const std::optional<SymbolID> Name = Whole.Names.find(Carrier);
      if (!Name)
        continue;
      forEachCircle(Whole, {Whole.Names.Symbols[*Name].Name},
                    mentionsOf(Whole.Names, *Name),
                    [&](const Circle &Joined) { compare(Joined, Out); });
    }
  }

private:
  struct View {
    Seat Of;
    Variant Copy;

    bool isC() const { return Copy.Def->Link == Linkage::CTag; }
  };

  /// The tag as unit \p ID has it, if no incomplete type is in the way.
  std::optional<Variant> reachFrom(UnitID ID,
                                   llvm::ArrayRef<Hash> Start) const {
    llvm::SetVector<Hash> Types(llvm::from_range, Start);
    for (size_t Next = 0; Next < Types.size(); ++Next) {
      if (!Carriers.contains(Types[Next]))
        continue;
      std::optional<Variant> Copy = Whole.Index.definitionIn(ID, Types[Next]);
      if (Types[Next] == Tag)
        return Copy;
      if (Copy)
        Types.insert_range(Copy->Def->Reaches);
    }
    return std::nullopt;
  }

  std::vector<View> viewsIn(const Circle &Joined) const {
    const Mention *Winner = Joined.Winner.Of;
    if (Winner == nullptr || !Whole.Names.isUnit(Winner->Object))
      return {};
    const std::optional<Variant> Carrier = Whole.Index.definitionIn(
        Winner->Object, Whole.Names.Symbols[Winner->Name].Key);
    std::vector<View> Views;
    for (const Seat &Each : Carrier ? typedSeats(Joined) : std::vector<Seat>())
      if (std::optional<Variant> Copy =
              reachFrom(Each.Of->Object, Carrier->Def->Reaches))
        Views.push_back({Each, std::move(*Copy)});
    return Views;
  }

  void compare(const Circle &Joined, Symptoms &Out) const {
    const std::vector<View> Views = viewsIn(Joined);
    std::vector<Hash> InCXX;
    for (const View &Each : Views)
      if (!Each.isC())
        InCXX.push_back(Each.Copy.Def->Layout);
    // Where C++ units disagree, the rule type-mismatch has the fault.
    if (!llvm::all_equal(InCXX))
      return;
    for (const View &Other : Views) {
      const View &First = Views.front();
      if (Other.Copy.Def->Layout != First.Copy.Def->Layout &&
          mayMeet(Whole, First.Of.At, Other.Of.At))
        Out.report(identityOf(Whole, Tag, First.Of, Other.Of), Joined.In,
                   [&](Symptom &New) { describe(First, Other, New); });
    }
  }

  /// A copy like that of \p Of, and if possible one that has evidence.
  Copy witnessOf(const View &Of) const {
    for (const Evidence &Each : std::ranges::equal_range(
             Whole.Index.Evidences, Tag, {}, &Evidence::Key))
      if (const Copy Known = Finder.find(Each.From, Tag);
          Known.Def != nullptr && Known.Def->Link == Of.Copy.Def->Link &&
          Known.Def->variant() == Of.Copy.Def->variant())
        return Known;
    return {};
  }

  void describe(const View &First, const View &Other, Symptom &New) const {
    Finding &Draft = New.Draft;
    Draft = findingOn(Whole, First.Of.Of->Name, Rule::DeclarationMismatch,
                      Severity::Error);
    Draft.Affected.push_back(Draft.Entity);
    Draft.Message =
        llvm::formatv("'{0}' differs between units that share '{1}'",
                      First.Copy.Def->Name, Draft.Entity);
    Draft.Entity = First.Copy.Def->Name;
    Draft.Symbol.clear();
    Draft.At = Other.Copy.At;
    for (const View *Each : {&First, &Other})
      Draft.Sides.push_back({.At = Each->Copy.At,
                             .Units = Each->Copy.Units,
                             .Variant = Each->Copy.Def->Layout});
    addDoubts(Whole, First.Of, Other.Of, Draft);
    excuseLanguages({witnessOf(First), witnessOf(Other)},
                    First.Of.Of->Record->TypeText, Draft);
    Draft.Help.emplace_back("define the type once, in a header that reads the "
                            "same in every unit");
    New.Compared = {
        Tag, First.Of.Of->Object, Other.Of.Of->Object,
        combine(First.Copy.Def->variant(), Other.Copy.Def->variant())};
    New.Faults.push_back("tag " + std::to_string(Tag));
    for (const Hash Part : First.Copy.Def->Reaches)
      if (differInLayout(Whole.Index,
                         {Part, First.Of.Of->Object, Other.Of.Of->Object}))
        New.Faults.push_back("tag " + std::to_string(Part));
  }

  const Product &Whole;
  CopyFinder &Finder;
  Hash Tag;
  llvm::SetVector<Hash> Carriers;
};

bool isDisputedTag(const Snapshot &Index, Hash Key) {
  const std::vector<Variant> Variants = Index.variantsOf(Key);
  auto HasC = [&Index](const Variant &Each) {
    return llvm::any_of(Each.Units, [&Index](UnitID ID) {
      return Index.Units[ID].Lang == Language::C;
    });
  };
  auto LayoutOf = [](const Variant &Each) { return Each.Def->Layout; };
  return !llvm::all_equal(llvm::map_range(Variants, LayoutOf)) &&
         llvm::any_of(Variants, HasC);
}

} // namespace

void findDeclarationMismatches(const LinkModel &Links, Symptoms &Out) {
  const Product &Whole = Links.product();
  for (const auto &[Name, Named] : llvm::enumerate(Whole.Names.Symbols))
    if (mayDisagree(Named))
      forEachCircle(
          Whole, {Named.Name}, mentionsOf(Whole.Names, Name),
          [&](const Circle &Joined) { compareTypes(Whole, Joined, Out); });

  CopyFinder Finder(Whole.Index);
  std::multimap<size_t, TagCheck, std::greater<>> InnermostFirst;
  for (const Hash Key : Whole.Index.disputedKeys()) {
    if (!isDisputedTag(Whole.Index, Key))
      continue;
    TagCheck Check(Links, Finder, Key);
    InnermostFirst.emplace(Check.reach(), std::move(Check));
  }
  for (const TagCheck &Check : llvm::make_second_range(InnermostFirst))
    Check.run(Out);
}

} // namespace odrscan::linking

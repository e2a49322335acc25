#include "report/rules/Absence.h"
#include "report/rules/Faults.h"
#include "report/rules/Inquiry.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Support/Path.h"
#include "llvm/Support/Regex.h"

namespace odrscan::linking {
namespace {

/// Whether <math.h> declares it, or the project has a prototype of its own for
/// one of the usual functions there.
bool isMathematical(const Symbol &Needed) {
  if (Needed.DeclaredByToolchain &&
      llvm::sys::path::filename(Needed.Declared.File).starts_with("math"))
    return true;
  static const llvm::Regex Usual(
      "^(a?(sin|cos|tan)h?|atan2|exp2?|log(2|10)?|pow|sqrt|cbrt|hypot|fmod|"
      "floor|ceil|round|trunc)[fl]?$");
  return Usual.match(Needed.Name);
}

} // namespace

const Mention *keyFunctionOf(const Product &Whole, const Symbol &Table) {
  const std::optional<SymbolID> Name = Whole.Names.find(Table.KeyFunction);
  if (!Name || Whole.Names.Symbols[*Name].Definers.empty())
    return nullptr;
  return Whole.Names.Symbols[*Name].Definers.front();
}

std::string Inquiry::scopeFault() const {
  return Record == nullptr || Parts.Scope.empty()
             ? ""
             : "scope " + Parts.Scope + " " + Record->Declared.File;
}

llvm::ArrayRef<const Mention *> Inquiry::definers() const {
  if (!Name)
    return {};
  return Whole.Names.Symbols[*Name].Definers;
}

bool Inquiry::isAtHand(Placement At) const {
  return llvm::is_contained(Loaded, At.In) ||
         llvm::is_contained(Holder.Inputs, Whole.Modules[At.In].File);
}

bool Inquiry::isAtHand(ObjectID ID) const {
  return llvm::any_of(Whole.Placements[ID],
                      [this](Placement At) { return isAtHand(At); });
}

std::string Inquiry::user() const {
  return sourceOf(Whole, Missing.Reference->Object);
}

Explanation Inquiry::found(const Mention *Definer, std::string Note,
                           std::string Help, std::string Fault) {
  return {.Note = std::move(Note),
          .Help = std::move(Help),
          .Fault = std::move(Fault),
          .Meant = Definer,
          .IsNear = true};
}

Explanation Inquiry::giveUp() const {
  if (Symbol == "main")
    return {.Help = "add the unit that defines 'main' to the link"};
  if (Record != nullptr && Record->Kind == SymbolKind::Variable &&
      Parts.Scope.empty() && Record->TypeText.starts_with("const ") &&
      !llvm::StringRef(Record->TypeText).contains('*') &&
      Whole.Index.Units[Missing.Reference->Object].Lang == Language::CXX)
    return {.Note = "no unit defines it with external linkage",
            .Help = "define it with 'extern': without that, a constant of "
                    "C++ is private to its unit"};
  if (Record != nullptr && !Parts.Mangled && isMathematical(*Record))
    return {.Note = "it belongs to the C library's mathematical part",
            .Help = "add -lm to the link, after the objects",
            .Fault = "-lm"};
  const bool IsData = Parts.Signature.empty() && !Parts.Scope.empty();
  return {.Note = Record != nullptr && Record->Declared.Line != 0
                      ? "it is declared at " + spell(Record->Declared) +
                            ", but no unit defines it"
                      : "no unit defines it",
          .Help = IsData ? "define it in one source file, or declare it "
                           "'inline' and initialize it"
                         : "define it, or link the library that does",
          .Fault = scopeFault(),
          .MayBeSwitched = true};
}

Explanation Explainer::explain(ModuleID In, const Unresolved &Missing) {
  if (!Similar)
    Similar.emplace(Whole);
  const Inquiry Ask(Whole, *Similar, In, Missing, subjectOf(Whole, Missing));
  for (const auto Question :
       {&Inquiry::askLibraries, &Inquiry::askPrivate, &Inquiry::askDriver,
        &Inquiry::askElsewhere, &Inquiry::askTypeInformation,
        &Inquiry::askTemplate, &Inquiry::askInline, &Inquiry::askNearMisses,
        &Inquiry::askScopes, &Inquiry::askInternals, &Inquiry::askFriends})
    if (Answer Found = (Ask.*Question)())
      return std::move(*Found);
  return Ask.giveUp();
}

llvm::StringRef subjectOf(const Product &Whole, const Unresolved &Missing) {
  const Symbol *Record = Missing.Reference->Record;
  const NamedSymbol &Own = Whole.Names.Symbols[Missing.Name];
  if (Record == nullptr || Record->KeyFunction.empty())
    return Own.Name;
  // A version script may export the function and keep the table private.
  const Mention *Key = keyFunctionOf(Whole, *Record);
  const bool CameAlone = Key != nullptr && (Own.Definers.empty() ||
                                            Whole.Offers[Missing.Name].size() <
                                                Whole.Offers[Key->Name].size());
  return CameAlone ? Own.Name : llvm::StringRef(Record->KeyFunction);
}

} // namespace odrscan::linking

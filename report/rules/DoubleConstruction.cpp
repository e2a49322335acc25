//===--- DoubleConstruction.cpp - One object, set up twice ----------------===//
// The loader gives two modules one address for a variable that both export, but
// it still runs the initializer and the destructor of each.
//===----------------------------------------------------------------------===//

#include "report/rules/Displacement.h"
#include "report/rules/SymbolRules.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan::linking {
namespace {

void describeDoubling(const Product &Whole, const Displacement &Pair,
                      Symptom &New) {
  const Seat &Winner = Pair.Among.Winner;
  const bool Runs = isDynamic(*Winner.Of) || isDynamic(*Pair.Loser.Of);
  Finding &Draft = New.Draft;
  Draft = findingOn(Whole, Pair.Name, Rule::DoubleConstruction,
                    Runs ? Severity::Error : Severity::Note);
  Draft.Message = llvm::formatv(Runs ? "'{0}' is constructed twice"
                                     : "'{0}' is defined by two modules",
                                Draft.Entity);
  Draft.Causes.push_back(
      {"export", Whole.nameOf(Pair.Loser.At.In),
       llvm::formatv(
           "{0} and {1} both export it, so they share one object, and {2}",
           Whole.nameOf(Winner.At.In), Whole.nameOf(Pair.Loser.At.In),
           Runs ? "each initializes and destroys it"
                : "neither runs code to initialize or destroy it"),
       placeOf(Whole, *Pair.Loser.Of)});
  describeDisplacement(Whole, Pair, New);
  if (const Symbol *Record = Winner.Of->Record;
      Runs && Record != nullptr &&
      Record->TypeText.starts_with("thread_local ")) {
    Draft.Message = "'" + Draft.Entity + "' may be constructed twice";
    addDoubt(Draft, "it is thread-local, so the second module does that only "
                    "once it uses another such variable of the same source");
  }

  const FileID Archive = Whole.memberAt(Pair.Loser.At).Archive;
  if (Archive != NoID && Archive == Whole.memberAt(Winner.At).Archive)
    Draft.Help.push_back(llvm::formatv(
        "both take it from {0}: make that a shared library, or link it into "
        "one module only",
        Whole.Files[Archive].Path));
  else
    Draft.Help.emplace_back("define it in one module, or hide it if each "
                            "module should have its own");
}

} // namespace

void reportDoubleConstruction(const Product &Whole, const Displacement &Pair,
                              Symptoms &Out) {
  Out.report(Pair.identity(Whole, Rule::DoubleConstruction), Pair.Among.In,
             [&](Symptom &New) { describeDoubling(Whole, Pair, New); });
}

} // namespace odrscan::linking

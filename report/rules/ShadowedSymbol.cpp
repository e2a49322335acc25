//===--- ShadowedSymbol.cpp - A definition that silently loses ------------===//
// The loser is either in the program, where a strong symbol or an earlier
// module beats it, or it was left out because a reference was satisfied first.
//===----------------------------------------------------------------------===//

#include "report/rules/Displacement.h"
#include "report/rules/SymbolRules.h"
#include "llvm/Support/FormatVariadic.h"
#include "llvm/Support/Path.h"

namespace odrscan::linking {
namespace {

/// Starts the finding that \p Kept displaces \p Lost.
void judge(const Product &Whole, const Mention &Kept, const Mention &Lost,
           Symptom &New) {
  Finding &Draft = New.Draft;
  Draft = findingOn(Whole, Kept.Name, Rule::ShadowedSymbol, Severity::Error);
  const char *Loser = "a different one";
  switch (likenessOf(Whole, Kept, Lost)) {
  case Likeness::Alike:
    Draft.Level = Severity::Note;
    Loser = "an equal one";
    break;
  case Likeness::DifferentBeneath:
    Draft.Notes.emplace_back(
        "they read alike, but each uses its own unit's internal functions or "
        "variables, and those differ");
    break;
  case Likeness::Unknown:
    Loser = "another";
    addDoubt(Draft, "they cannot be compared without the source of both");
    break;
  case Likeness::Different:
    New.Compared = {definitionOf(Whole, Kept)->Key, Kept.Object, Lost.Object,
                    combine(definitionOf(Whole, Kept)->variant(),
                            definitionOf(Whole, Lost)->variant())};
    break;
  }
  Draft.Message = llvm::formatv("one definition of '{0}' displaces {1}",
                                Draft.Entity, Loser);
}

/// GCC makes an inline variable STB_GNU_UNIQUE, which is as strong to GNU ld as
/// an ordinary definition.
void refuseUnique(const Product &Whole, const Displacement &Pair,
                  Finding &Draft) {
  const Mention &Lost = *Pair.Loser.Of;
  const Link *Command = Whole.Modules[Pair.Loser.At.In].Command;
  if (Lost.Is != Claim::Merged || Lost.Kind != SymbolKind::Variable ||
      Command == nullptr || Command->Uses != Linker::Bfd ||
      Command->AllowDuplicates)
    return;
  const Unit &Source = Whole.Index.Units[Lost.Object];
  const llvm::StringRef Compiler = compilerOf(Source);
  if (isBuiltByClang(Source) ||
      llvm::is_contained(Source.Arguments, "-fno-gnu-unique"))
    return;
  Draft.Broken = Rule::DuplicateSymbol;
  Draft.Level = Severity::Error;
  Draft.Message = "'" + Draft.Entity + "' is defined both inline and not";
  Draft.Sides.front().Kept = false;
  Draft.Notes = {"GNU ld does not merge GCC's inline variable with an ordinary "
                 "definition"};
  Draft.Help = {"make it inline in every unit, or in none; a static constexpr "
                "member is inline from C++17 on"};
  addDoubt(Draft, doubtAbout(Whole, Pair.Loser.At));
  addDoubt(Draft, doubtAbout(Whole, Pair.Among.Winner.At));
  if (!Compiler.contains("g++") && !Compiler.contains("gcc"))
    addDoubt(Draft, "the link passes if '" + Compiler.str() + "' is Clang");
  if (Source.Optimized)
    addDoubt(Draft, "the optimizer may drop the inline copy");
}

void describe(const Product &Whole, const Displacement &Pair, Symptom &New) {
  const Mention &Kept = *Pair.Among.Winner.Of;
  const Mention &Lost = *Pair.Loser.Of;
  judge(Whole, Kept, Lost, New);
  describeDisplacement(Whole, Pair, New);
  // A real difference is no consequence of a variable that both modules hold.
  if (New.Draft.Level != Severity::Note)
    New.Faults.back() += " differ";
  Finding &Draft = New.Draft;
  if (Pair.crossesModules()) {
    Draft.Notes.push_back(llvm::formatv(
        Pair.Bypassed ? "{0} binds to its own definition, but no other module "
                        "can reach it"
                      : "even the references within {0} go to the first",
        Whole.nameOf(Pair.Loser.At.In)));
    Draft.Help.emplace_back("define it in one module, or make it private with "
                            "'static', hidden visibility or a version script");
  } else if (Lost.Is != Claim::Strong) {
    Draft.Notes.emplace_back("the second is inline: a call runs it only where "
                             "the compiler inlines it");
    Draft.Help.emplace_back("keep one definition, or put one of them in an "
                            "unnamed namespace");
    if (Draft.Level == Severity::Note)
      refuseUnique(Whole, Pair, Draft);
  } else {
    Draft.Help.emplace_back("remove one definition, or rename it");
  }
}

void describe(const Product &Whole, ModuleID In, const Rivalry &Pair,
              Symptom &New) {
  judge(Whole, *Pair.Winner, *Pair.Loser, New);
  Finding &Draft = New.Draft;
  const Module &Holder = Whole.Modules[In];
  addRivals(Whole, New, *Pair.Winner, *Pair.Loser,
            Pair.Sure && Holder.Doubt.empty());
  const std::string Loser = Whole.describe(Pair.Loser->Object, Pair.LoserFrom);
  Draft.Notes.push_back(llvm::formatv(
      "the link of '{0}' finds it in {1} first, and so leaves out {2}",
      Whole.nameOf(In), Whole.describe(Pair.Winner->Object, Pair.WinnerFrom),
      Loser));
  addDoubt(Draft, Holder.Doubt);
  if (!Pair.Sure)
    Draft.Notes.emplace_back("an input that was not seen may define it too");
  if (Pair.WinnerFrom == NoID) {
    Draft.Level = Severity::Note;
    New.Compared.reset();
    Draft.Help.push_back("if the one in " + Loser +
                         " is meant to be replaced, mark it weak");
  } else {
    Draft.Help.emplace_back("remove one definition or, if they are different "
                            "things, rename one");
  }
}

/// Weak definitions are there to be replaced, and tables follow their class.
bool isWorthReporting(const Product &Whole, const Rivalry &Pair) {
  const Mention &Winner = *Pair.Winner;
  if (!isWritten(Winner) || (!Whole.Names.isUnit(Winner.Object) &&
                             !Whole.Names.isUnit(Pair.Loser->Object)))
    return false;
  return Winner.Is == Claim::Strong ||
         (Winner.Is == Claim::Merged && definitionOf(Whole, Winner) != nullptr);
}

/// A member that is left out takes with it all else that both define.
std::vector<Rivalry> findOtherTwins(const Product &Whole, const Rivalry &Pair) {
  std::vector<Rivalry> Twins;
  if (!Whole.Names.isUnit(Pair.Loser->Object))
    return Twins;
  for (const Mention &Lost : Whole.Names.Objects[Pair.Loser->Object].Defines) {
    if (Lost.Is != Claim::Strong || !isWritten(Lost) ||
        Whole.Names.isReplaceable(Lost.Name))
      continue;
    for (const Mention *Kept : Whole.Names.Symbols[Lost.Name].Definers)
      if (Kept->Object == Pair.Winner->Object && Kept->Is == Claim::Strong)
        Twins.push_back(
            {Kept, &Lost, Pair.WinnerFrom, Pair.LoserFrom, Pair.Sure});
  }
  return Twins;
}

void report(const Product &Whole, ModuleID In, const Rivalry &Pair,
            Symptoms &Out) {
  Out.report(combine(hashText("member"), Pair.Winner->Name, Pair.Winner->Object,
                     Pair.Loser->Object, Pair.WinnerFrom == NoID,
                     Whole.Modules[In].Doubt.empty()),
             Whole.Users[In],
             [&](Symptom &New) { describe(Whole, In, Pair, New); });
}

} // namespace

void reportShadowing(const Product &Whole, const Displacement &Pair,
                     Symptoms &Out) {
  // An equal definition that is never emitted is not even displaced.
  if (!Pair.Loser.Of->emits() &&
      likenessOf(Whole, *Pair.Among.Winner.Of, *Pair.Loser.Of) !=
          Likeness::Different)
    return;
  Out.report(Pair.identity(Whole, Rule::ShadowedSymbol), Pair.Among.In,
             [&](Symptom &New) { describe(Whole, Pair, New); });
}

void findShadowedMembers(const Product &Whole, Symptoms &Out) {
  for (ModuleID ID = 0; ID < Whole.Modules.size(); ++ID) {
    llvm::DenseSet<std::pair<ObjectID, ObjectID>> Members;
    for (const Rivalry &Pair : Whole.Modules[ID].Rivalries) {
      if (!isWorthReporting(Whole, Pair))
        continue;
      report(Whole, ID, Pair, Out);
      if (Members.insert({Pair.Winner->Object, Pair.Loser->Object}).second)
        for (const Rivalry &Other : findOtherTwins(Whole, Pair))
          report(Whole, ID, Other, Out);
    }
  }
}

} // namespace odrscan::linking

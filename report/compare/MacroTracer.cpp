#include "report/compare/MacroTracer.h"
#include "report/compare/Bystanders.h"
#include "report/compare/Flags.h"
#include "report/compare/Words.h"

namespace odrscan {
namespace {

bool isSet(const MacroChange *Change) {
  return Change != nullptr && Change->Defined;
}

bool isInFile(const MacroChange *Change, const UnitView &View) {
  return Change != nullptr && !View.pathOf(Change->At).empty();
}

} // namespace

bool MacroTracer::through(llvm::StringRef Name,
                          llvm::function_ref<bool()> Trace) {
  Path.push_back(Name.str());
  const bool Found = Trace();
  Path.pop_back();
  return Found;
}

void MacroTracer::blame(Blame Found) {
  for (const std::string &Step : llvm::reverse(Path))
    if (Step != Found.Name && !llvm::is_contained(Found.Through, Step))
      Found.Through.push_back(Step);
  // One pair of units tells the story of a cause once.
  if (llvm::none_of(Blames, [&](const Blame &Old) {
        return Old.Kind == Found.Kind && Old.Name == Found.Name;
      }))
    Blames.push_back(std::move(Found));
}

bool MacroTracer::blame(std::optional<Blame> Found) {
  if (Found)
    blame(std::move(*Found));
  return Found.has_value();
}

bool MacroTracer::traceMacro(llvm::StringRef Name, Both<Spot> At,
                             bool ByValue) {
  const Both<const MacroChange *> States = {Views[0]->macroAt(Name, At[0]),
                                            Views[1]->macroAt(Name, At[1])};
  if (isSet(States[0]) == isSet(States[1]) &&
      (!isSet(States[0]) || !ByValue ||
       Views[0]->text(States[0]->Value) == Views[1]->text(States[1]->Value)))
    return false;
  if (!Followed.insert(States).second)
    return true;
  return through(Name, [&] {
    bool Found = false;
    bool SetByUser = false;
    for (const size_t Side : BothSides) {
      const bool InFile = isInFile(States[Side], *Views[Side]);
      if (InFile)
        Found |= traceBranch(Side, States[Side]->At, At[1 - Side]);
      SetByUser |= InFile || !wordForMacro(Views[Side]->unit(), Name).empty();
    }
    if (!Found && (SetByUser || !blame(blameFlagBehind(Name, commands()))))
      blame(blameMacro(Name, At));
    return true;
  });
}

llvm::SetVector<llvm::StringRef>
MacroTracer::namesOf(Both<llvm::ArrayRef<TextID>> Names) const {
  llvm::SetVector<llvm::StringRef> All;
  for (const size_t Side : BothSides)
    for (const TextID Name : Names[Side])
      All.insert(Views[Side]->text(Name));
  return All;
}

bool MacroTracer::traceMacros(Both<llvm::ArrayRef<TextID>> Names,
                              Both<Spot> At) {
  bool Found = false;
  for (const llvm::StringRef Name : namesOf(Names))
    Found |= traceMacro(Name, At);
  return Found;
}

bool MacroTracer::hasRead(size_t Side, Spot At, Spot Before) const {
  const UnitView &Other = *Views[1 - Side];
  const llvm::ArrayRef<Spot> Starts =
      Other.inclusionsOf(Views[Side]->fileOf(At).Content);
  return !Starts.empty() && Other.isBefore(Starts.front(), Before);
}

bool MacroTracer::traceBranch(size_t Side, Spot At, Spot Before) {
  const UnitView &Own = *Views[Side];
  while (!hasRead(Side, At, Before)) {
    if (At.Inclusion == 0)
      return false;
    At = Own.fileOf(At).From;
  }
  for (const Condition &Test : Own.conditionsOf(At.Inclusion))
    if (Test.At.Line < At.Line && At.Line < Test.EndLine)
      if (const Condition *Other = opposite(Side, Test, Before))
        return traceCondition(Side, Test, *Other);
  return false;
}

bool MacroTracer::traceConditionsIn(Spot Begin, uint32_t EndLine) {
  bool Found = false;
  for (const Condition &Test : Views[0]->conditionsOf(Begin.Inclusion))
    if (Begin.Line <= Test.At.Line && Test.At.Line <= EndLine)
      if (const Condition *Other = opposite(0, Test, EndOfUnit))
        Found |= traceCondition(0, Test, *Other);
  return Found;
}

/// The other unit's evaluation of \p Test, if none of them agrees with it.
const Condition *MacroTracer::opposite(size_t Side, const Condition &Test,
                                       Spot Before) const {
  const UnitView &Other = *Views[1 - Side];
  const Condition *Last = nullptr;
  for (const Spot Start :
       Other.inclusionsOf(Views[Side]->fileOf(Test.At).Content)) {
    if (!Other.isBefore(Start, Before))
      break;
    const llvm::ArrayRef<Condition> Tests = Other.conditionsOf(Start.Inclusion);
    const Condition *Same = llvm::partition_point(
        Tests, [&](const Condition &C) { return C.At.Line < Test.At.Line; });
    if (Same == Tests.end() || Same->At.Line != Test.At.Line)
      continue;
    if (Same->Holds == Test.Holds)
      return nullptr;
    Last = Same;
  }
  return Last;
}

bool MacroTracer::traceCondition(size_t Side, const Condition &Own,
                                 const Condition &Other) {
  const Condition &A = Side == 0 ? Own : Other;
  const Condition &B = Side == 0 ? Other : Own;
  const std::string &Question = Views[Side]->text(Own.Text);
  const Both<Spot> At = {A.At, B.At};
  const llvm::StringSet<> Cleared = bystandersOf(Question, Views, At);
  bool Found = false;
  for (const bool ByValue : {false, true})
    for (const llvm::StringRef Name : ByValue
                                          ? namesOf({A.Expanded, B.Expanded})
                                          : namesOf({A.Tested, B.Tested}))
      Found |= !Cleared.contains(Name) && traceMacro(Name, At, ByValue);
  if (Found)
    return true;
  // Only a question to the compiler is left, such as __has_feature.
  if (!llvm::StringRef(Question).contains("include") &&
      blame(blameFlagBehind("__has_ " + Question, commands())))
    return true;
  const auto Clause = [&](const Condition &Test, size_t Of) {
    return (Test.Holds ? "true for " : "false for ") + Views[Of]->unit().Source;
  };
  const std::string Where = Views[Side]->describe(Own.At);
  blame(Blame{.Kind = "condition",
              .Name = Question,
              .Repair = "condition " + Where,
              .Subject = quote("#" + Question) + " at " + Where + " is",
              .Clauses = {Clause(A, 0), Clause(B, 1)},
              .At = Views[Side]->placeOf(Own.At),
              .Help = "give every unit the same include path and options"});
  return true;
}

std::string MacroTracer::describeState(size_t Side, llvm::StringRef Name,
                                       Spot At) const {
  const UnitView &View = *Views[Side];
  const MacroChange *State = View.macroAt(Name, At);
  const std::string Whom = " for " + View.unit().Source;
  if (State == nullptr) {
    const MacroChange *Later = View.macroAfter(Name, At);
    // A default that stands right under the test of a macro is not too late.
    if (Later == nullptr || Later->At.Inclusion == At.Inclusion)
      return "not set" + Whom;
    return "set too late" + Whom + " (at " + View.describe(Later->At) +
           ", after " + View.describe(At) + " reads it)";
  }
  const std::string &Value = View.text(State->Value);
  const std::string Verb = !State->Defined ? "undefined"
                           : Value.empty() ? "set"
                                           : "set to " + quote(Value);
  if (isInFile(State, View))
    return Verb + " at " + View.describe(State->At) + Whom;
  const std::string Word = wordForMacro(View.unit(), Name);
  if (Word.empty())
    return Verb + " by the compiler" + Whom;
  return (State->Defined ? "set by " : "undefined by ") + Word + Whom;
}

Blame MacroTracer::blameMacro(llvm::StringRef Name, Both<Spot> At) const {
  Blame Result{.Kind = "macro",
               .Name = Name.str(),
               .Repair = "macro " + Name.str(),
               .Subject = "macro " + quote(Name) + " is",
               .Help = "give " + quote(Name) + " one value in every unit"};
  for (const size_t Side : BothSides) {
    Result.Clauses.push_back(describeState(Side, Name, At[Side]));
    const UnitView &View = *Views[Side];
    const MacroChange *State = View.macroAt(Name, At[Side]);
    if (!isInFile(State, View) || View.fileOf(State->At).Toolchain)
      continue;
    Result.At = View.placeOf(State->At);
    if (State->At.Inclusion != 0 && !hasRead(Side, State->At, At[1 - Side]) &&
        Views[1 - Side]->macroAt(Name, At[1 - Side]) == nullptr) {
      Result.Repair = "include " + Result.At.File;
      Result.Help =
          "include " + quote(Result.At.File) + " before " +
          Views[1 - Side]->describe(Views[1 - Side]->inSource(At[1 - Side])) +
          ", or in " + quote(Views[1 - Side]->pathOf(At[1 - Side])) + " itself";
    }
  }
  return Result;
}

} // namespace odrscan

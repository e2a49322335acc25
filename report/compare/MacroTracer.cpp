#include "report/compare/MacroTracer.h"
#include "report/compare/Bystanders.h"
#include "report/compare/Flags.h"
#include "report/compare/Headers.h"
#include "report/compare/Words.h"
#include "llvm/ADT/Sequence.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace {

/// The evidence lists these pragmas among the macros.
constexpr llvm::StringLiteral PackPragma = "#pragma pack";
constexpr llvm::StringLiteral BitFieldPragma = "#pragma ms_struct";

/// The folders in which two paths with a common end differ.
std::string differingFolders(llvm::StringRef A, llvm::StringRef B) {
  namespace path = llvm::sys::path;
  while (!A.empty() && path::filename(A) == path::filename(B)) {
    A = path::parent_path(A);
    B = path::parent_path(B);
  }
  return std::min(A, B).str() + " " + std::max(A, B).str();
}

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
      if (InFile && Path.size() < LongestTrace)
        Found |= traceBranch(Side, States[Side]->At, At[1 - Side]);
      SetByUser |= InFile || !wordForMacro(Views[Side]->unit(), Name).empty();
    }
    std::optional<size_t> Setter;
    if (isSet(States[0]) != isSet(States[1]))
      Setter = isSet(States[0]) ? 0 : 1;
    if (!Found &&
        (SetByUser || !blame(blameFlagBehind(Name, commands(), Setter))))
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
  Both<Spot> Set;
  for (const size_t Side : BothSides) {
    Result.Clauses.push_back(describeState(Side, Name, At[Side]));
    const UnitView &View = *Views[Side];
    const MacroChange *State = View.macroAt(Name, At[Side]);
    if (!isInFile(State, View))
      continue;
    Set[Side] = State->At;
    if (!View.fileOf(State->At).Toolchain)
      Result.At = View.placeOf(State->At);
    if (isGuardOfTwo(Side, Name, At))
      Result.Help = "rename the include guard of " + quote(Result.At.File) +
                    " or of " + quote(View.pathOf(At[Side]));
    else if (Views[1 - Side]->macroAt(Name, At[1 - Side]) == nullptr)
      adviseOnInclude(Side, State->At, At[1 - Side], Result);
  }
  adviseOnCopies(Set, Result);
  return Result;
}

/// Whether unit \p Side skips a header because another has the same guard.
bool MacroTracer::isGuardOfTwo(size_t Side, llvm::StringRef Name,
                               Both<Spot> At) const {
  auto IsGuard = [](const UnitView &View, const MacroChange *Change) {
    if (Change == nullptr || Change->Value != 0 || Change->At.Inclusion == 0)
      return false;
    const llvm::ArrayRef<Condition> Tests =
        View.conditionsOf(Change->At.Inclusion);
    return !Tests.empty() && Tests.front().At.Line + 1 == Change->At.Line &&
           Tests.front().EndLine >= Tests.back().EndLine;
  };
  const MacroChange *Own = Views[Side]->macroAt(Name, At[Side]);
  const MacroChange *Other = Views[1 - Side]->macroAfter(Name, At[1 - Side]);
  return IsGuard(*Views[Side], Own) && IsGuard(*Views[1 - Side], Other) &&
         Other->At.Inclusion == At[1 - Side].Inclusion &&
         Views[Side]->fileOf(Own->At).Content !=
             Views[1 - Side]->fileOf(Other->At).Content;
}

/// Of the toolchain's headers, the one is named that the project includes.
void MacroTracer::adviseOnInclude(size_t Side, Spot Set, Spot Missed,
                                  Blame &Found) const {
  const UnitView &View = *Views[Side];
  const UnitView &Other = *Views[1 - Side];
  if (Set.Inclusion == 0 || hasRead(Side, Set, Missed))
    return;
  for (const uint32_t Inclusion :
       llvm::seq<uint32_t>(Other.inclusions().size())) {
    Both<Spot> Copies = {Spot{Inclusion, 1}, Spot{Inclusion, 1}};
    Copies[Side] = Set;
    if (!Other.fileOf({Inclusion}).Toolchain && areInCopies(Copies))
      return adviseOnCopies(Copies, Found);
  }
  std::string Header = quote(View.pathOf(Set));
  Found.Repair = "include " + View.pathOf(Set);
  if (const std::optional<Gateway> Entry = gatewayTo(View, Set)) {
    Header = Entry->Header;
    Found.At = View.placeOf(Entry->Directive);
  }
  Found.Help = "include " + Header + " before " +
               Other.describe(Other.inSource(Missed)) + ", or in " +
               quote(Other.pathOf(Missed)) + " itself";
}

bool MacroTracer::areInCopies(Both<Spot> At) const {
  auto NameOf = [&](size_t Side) {
    return llvm::sys::path::filename(Views[Side]->pathOf(At[Side]));
  };
  return At[0].Inclusion != 0 && At[1].Inclusion != 0 &&
         NameOf(0) == NameOf(1) &&
         Views[0]->fileOf(At[0]).Content != Views[1]->fileOf(At[1]).Content;
}

void MacroTracer::adviseOnCopies(Both<Spot> At, Blame &Found) const {
  if (!areInCopies(At))
    return;
  const std::string &Path = Views[0]->pathOf(At[0]);
  Found.Repair = "copies " + differingFolders(Path, Views[1]->pathOf(At[1]));
  Found.Help = "let every unit find the same copy of " +
               quote(llvm::sys::path::filename(Path));
}

/// The side that alone has \p Pragma in force at its spot, and what set it.
std::pair<size_t, const MacroChange *>
MacroTracer::loneSetter(llvm::StringRef Pragma, Both<Spot> At) const {
  const Both<const MacroChange *> States = {Views[0]->macroAt(Pragma, At[0]),
                                            Views[1]->macroAt(Pragma, At[1])};
  const size_t Side = isSet(States[0]) ? 0 : 1;
  return {Side, isSet(States[0]) != isSet(States[1]) ? States[Side] : nullptr};
}

bool MacroTracer::tracePacking(Both<Spot> At) {
  const auto [Side, Set] = loneSetter(PackPragma, At);
  return Set != nullptr &&
         tracePragma(Side, Set->At, Views[Side]->text(Set->Value), At);
}

bool MacroTracer::traceBitFieldPragma(Both<Spot> At) {
  const auto [Side, Set] = loneSetter(BitFieldPragma, At);
  if (Set == nullptr)
    return false;
  const Spot On = Set->At;
  if (through(BitFieldPragma, [&] { return traceBranch(Side, On, EndOfUnit); }))
    return true;
  Blame Found = blamePragma(Side, On, "ms_struct", " on");
  Found.Help = "add '#pragma ms_struct off' after " +
               Views[Side]->describe(On) +
               ", right after the types that need it";
  blame(std::move(Found));
  return true;
}

Blame MacroTracer::blamePragma(size_t Side, Spot At, const std::string &Name,
                               const std::string &Rest) const {
  const UnitView &View = *Views[Side];
  const std::string Where = View.describe(At);
  return {.Kind = "pragma",
          .Name = Name,
          .Repair = "pragma " + Where,
          .Subject = quote("#pragma " + Name + Rest) + " at " + Where + " is",
          .Clauses = {"in force for " + View.unit().Source,
                      "not for " + Views[1 - Side]->unit().Source},
          .At = View.placeOf(At)};
}

/// Both units read the pragma, so a macro in it differs or only one undoes it.
bool MacroTracer::traceSharedPragma(size_t Side, Spot At, Both<Spot> Use) {
  const UnitView &Other = *Views[1 - Side];
  const MacroChange *Last = Other.macroAt(PackPragma, Use[1 - Side]);
  if (Last == nullptr || !hasRead(Side, At, Use[1 - Side]))
    return false;
  Both<Spot> Spots = {Last->At, Last->At};
  Spots[Side] = At;
  const llvm::StringRef Arguments = Other.text(Last->Value);
  return traceMacro(Arguments.substr(Arguments.rfind(',') + 1).trim(), Spots) ||
         traceBranch(1 - Side, Last->At, Use[Side]);
}

bool MacroTracer::tracePragma(size_t Side, Spot At,
                              const std::string &Arguments, Both<Spot> Use) {
  if (through(PackPragma, [&] {
        return traceBranch(Side, At, EndOfUnit) ||
               traceSharedPragma(Side, At, Use);
      }))
    return true;
  Blame Found = blamePragma(Side, At, "pack", "(" + Arguments + ")");
  Found.Help = "use '#pragma pack(push, N)' at " + Views[Side]->describe(At) +
               ", and '#pragma pack(pop)' right after the types that need it";
  blame(std::move(Found));
  return true;
}

} // namespace odrscan

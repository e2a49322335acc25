#include "report/compare/DependencyTracer.h"
#include "report/compare/Headers.h"
#include "report/compare/Words.h"
#include "llvm/Support/Regex.h"
#include "llvm/Support/SaveAndRestore.h"

namespace odrscan {
namespace {

bool isUsing(const Dependency &Need) {
  return Need.Kind == DependencyKind::UsingDeclaration ||
         Need.Kind == DependencyKind::UsingDirective;
}

/// Whether one spelling names two types, as default template arguments let it.
bool areTwoTypes(Both<const Dependency *> Same) {
  return Same[0]->Kind == DependencyKind::Type && Same[0]->Key != Same[1]->Key;
}

} // namespace

bool DependencyTracer::trace(Both<llvm::ArrayRef<uint32_t>> Needs) {
  if (Depth >= LongestTrace)
    return false;
  const llvm::SaveAndRestore Deeper(Depth, Depth + 1);
  Both<std::map<Hash, const Dependency *>> ByIdentity;
  for (const size_t Side : BothSides)
    for (const uint32_t Position : Needs[Side]) {
      const Dependency &Need = Views[Side]->dependency(Position);
      ByIdentity[Side].emplace(Need.Identity, &Need);
    }
  bool Found = false;
  Lists Unpaired;
  std::vector<Pair> Paired;
  for (const size_t Side : BothSides)
    for (const auto &[Identity, Need] : ByIdentity[Side]) {
      const auto Other = ByIdentity[1 - Side].find(Identity);
      if (Other == ByIdentity[1 - Side].end())
        Unpaired[Side].push_back(Need);
      else if (Side == 0)
        Paired.push_back({Need, Other->second});
    }
  // What gives the units different values is the likelier source.
  std::ranges::sort(Paired, {}, [](Pair Same) {
    return std::pair(areTwoTypes(Same), Same[0]->Identity);
  });
  for (const bool Equal : {false, true})
    for (const Pair &Same : Paired)
      if (!(Found && areTwoTypes(Same)) &&
          Equal == (Views[0]->text(Same[0]->Value) ==
                    Views[1]->text(Same[1]->Value)))
        Found |= traceSame(Same);
  if (Quiet)
    return Found;
  for (const Dependency *A : Unpaired[0])
    for (const Dependency *B : Unpaired[1])
      if (!isUsing(*A) && !isUsing(*B) &&
          Views[0]->text(A->Name) == Views[1]->text(B->Name))
        Found |= traceRivals({A, B}, Unpaired);
  for (const size_t Side : BothSides)
    llvm::append_range(Unmatched[Side], Unpaired[Side]);
  return Found;
}

bool DependencyTracer::traceSame(Pair Same) {
  const auto [Entry, IsNew] = Visited.try_emplace({Same, Quiet}, false);
  if (!IsNew)
    return Entry->second;
  const std::string &A = Views[0]->text(Same[0]->Value);
  const std::string &B = Views[1]->text(Same[1]->Value);
  if (Same[0]->Key != 0 && Reported(Same[0]->Key)) {
    (BelowEqualType ? Mentioned : Parts).insert(Same[0]->Key);
    return Entry->second = true;
  }
  if (A.empty() != B.empty()) {
    HalfComplete.emplace_back(Depth, Same);
    return false;
  }
  if (A != B && !Quiet)
    return Entry->second = traceValue(Same);
  const llvm::SaveAndRestore Silence(Quiet, true);
  const llvm::SaveAndRestore Below(
      BelowEqualType, BelowEqualType || Same[0]->Kind == DependencyKind::Type);
  return Entry->second = trace({Same[0]->Needs, Same[1]->Needs});
}

std::vector<Hash> DependencyTracer::parts() const {
  std::vector<Hash> Held;
  std::ranges::set_difference(Parts, Mentioned, std::back_inserter(Held));
  return Held;
}

bool DependencyTracer::standTogether(Pair Two) const {
  return Two[0]->At.Line == Two[1]->At.Line &&
         Views[0]->fileOf(Two[0]->At).Content ==
             Views[1]->fileOf(Two[1]->At).Content;
}

bool DependencyTracer::traceValue(Pair Same) {
  SawInternalConstant |= Same[0]->Internal;
  const bool Found = Macros.through(Views[0]->text(Same[0]->FullName), [&] {
    if (standTogether(Same))
      return trace({Same[0]->Needs, Same[1]->Needs}) || traceText(Same) ||
             (Same[0]->Kind == DependencyKind::Type &&
              Macros.tracePacking({Same[0]->At, Same[1]->At}));
    return Macros.traceBranch(0, Same[0]->At, Use[1]) ||
           Macros.traceBranch(1, Same[1]->At, Use[0]);
  });
  if (Found || standTogether(Same))
    return Found;
  blameDeclaration(Same);
  return true;
}

bool DependencyTracer::traceText(Pair Same) {
  return Macros.traceConditionsIn(Same[0]->At, Same[0]->EndLine) ||
         Macros.traceMacros({Same[0]->Macros, Same[1]->Macros},
                            {Same[0]->At, Same[1]->At});
}

void DependencyTracer::blameDeclaration(Pair Same) {
  const std::string &Name = Views[0]->text(Same[0]->FullName);
  const std::string Subject = Same[0]->Kind == DependencyKind::DefaultArgument
                                  ? "a default argument of " + quote(Name)
                                  : quote(Name);
  Blame Found{.Kind = "declaration",
              .Name = Name,
              .Repair = "name " + Name,
              .Subject = Subject + " is",
              .At = Views[1]->placeOf(Same[1]->At),
              .Help = "declare " + quote(Name) +
                      " once, in a header that every unit includes"};
  for (const size_t Side : BothSides) {
    const UnitView &View = *Views[Side];
    const std::string &Value = View.text(Same[Side]->Value);
    Found.Clauses.push_back(
        (Same[Side]->Kind == DependencyKind::Type ? Value : quote(Value)) +
        " at " + View.describe(Same[Side]->At) + " for " + View.unit().Source);
  }
  Macros.adviseOnCopies({Same[0]->At, Same[1]->At}, Found);
  Macros.blame(std::move(Found));
}

bool DependencyTracer::traceRivals(Pair Rivals, const Lists &Unpaired) {
  const auto [Entry, IsNew] = Visited.try_emplace({Rivals, false}, false);
  if (!IsNew)
    return Entry->second;
  // One text has two names: through a template argument or a namespace's macro.
  if (standTogether(Rivals))
    return Entry->second =
               trace({Rivals[0]->Needs, Rivals[1]->Needs}) ||
               Macros.traceMacros({Rivals[0]->Macros, Rivals[1]->Macros},
                                  {Rivals[0]->At, Rivals[1]->At});
  if (traceUsing(Views[0]->text(Rivals[0]->Name), Unpaired))
    return Entry->second = true;
  const bool Hides = Rivals[0]->Kind != DependencyKind::Function &&
                     Views[0]->text(Rivals[0]->FullName) !=
                         Views[1]->text(Rivals[1]->FullName);
  for (const size_t Side : BothSides)
    Entry->second |= traceAbsence(Side, *Rivals[Side], Hides);
  if (Entry->second)
    return true;
  // Both units see both, so one may have dropped out for what its type names.
  return Entry->second = trace({Rivals[0]->Needs, Rivals[1]->Needs});
}

bool DependencyTracer::traceUsing(llvm::StringRef Name, const Lists &Unpaired) {
  Blame Found{.Kind = "using",
              .Name = Name.str(),
              .Repair = "using " + Name.str(),
              .Subject = quote(Name) + " is",
              .Help = "qualify " + quote(Name) + " with its namespace"};
  for (const size_t Side : BothSides)
    for (const Dependency *Need : Unpaired[Side]) {
      const UnitView &View = *Views[Side];
      if (!isUsing(*Need) || View.text(Need->Name) != Name)
        continue;
      if (Macros.traceBranch(Side, Need->At, Use[1 - Side]) ||
          traceToolchainUsing(Side, *Need))
        return true;
      const std::optional<Gateway> Entry = gatewayTo(View, Need->At);
      const Spot Lead = Entry ? Entry->Directive : Need->At;
      Found.At = View.placeOf(Lead);
      Found.Clauses.push_back(
          quote(View.text(Need->FullName)) + " by the using-" +
          (Need->Kind == DependencyKind::UsingDirective ? "directive"
                                                        : "declaration") +
          (Entry ? " in " + Entry->Header + ", included at " : " at ") +
          View.describe(Lead) + " for " + View.unit().Source);
    }
  if (Found.Clauses.empty())
    return false;
  Macros.blame(std::move(Found));
  return true;
}

/// The user can change only the #include that brings in the toolchain's using.
bool DependencyTracer::traceToolchainUsing(size_t Side,
                                           const Dependency &Need) {
  const UnitView &Own = *Views[Side];
  const std::optional<Gateway> Entry = gatewayTo(Own, Need.At);
  if (!Entry || Macros.hasRead(Side, Need.At, Use[1 - Side]))
    return false;
  const bool IsLate = Macros.hasRead(Side, Need.At, EndOfUnit);
  Macros.blame(Blame{.Kind = "include",
                     .Name = Entry->Header.substr(1, Entry->Header.size() - 2),
                     .Repair = "include " + Entry->Header,
                     .Subject = quote(Own.text(Need.FullName)) +
                                " comes with the #include of " + Entry->Header +
                                " at " + Own.describe(Entry->Directive) +
                                ", which",
                     .Clauses = {Views[1 - Side]->unit().Source +
                                 (IsLate ? " has too late" : " lacks")},
                     .At = Own.placeOf(Entry->Directive),
                     .Help = "include " + Entry->Header + " before every use"});
  return true;
}

bool DependencyTracer::traceAbsence(size_t Side, const Dependency &Need,
                                    bool Hides) {
  const std::string &Name = Views[Side]->text(Need.Name);
  return traceAbsence(Side, Need.At, quote(Views[Side]->text(Need.FullName)),
                      Name, Name, Hides ? ", or qualify " + quote(Name) : "");
}

bool DependencyTracer::traceAbsence(size_t Side, Spot At,
                                    const std::string &What,
                                    const std::string &Name,
                                    const std::string &Family,
                                    llvm::StringRef FurtherHelp) {
  const UnitView &Own = *Views[Side];
  const UnitView &Other = *Views[1 - Side];
  if (Macros.traceBranch(Side, At, Use[1 - Side]))
    return true;
  if (Own.fileOf(At).Toolchain)
    return false;
  if (Macros.hasRead(Side, At, Use[1 - Side]))
    return traceCycle(Side, At, What);
  const std::string &File = Own.pathOf(At);
  Blame Found{.Kind = "include",
              .Name = File,
              .Repair = "include " + File,
              .Subject =
                  What + " is declared at " + Own.describe(At) + ", which",
              .At = Own.placeOf(At),
              .Help = "include " + quote(File) + " before every use"};
  const llvm::ArrayRef<Spot> Later = Other.inclusionsOf(Own.fileOf(At).Content);
  if (At.Inclusion == 0) {
    Found.Kind = "declaration";
    Found.Name = Name;
    Found.Repair = "name " + Family;
    Found.Clauses = {Other.unit().Source + " does not see"};
    Found.Help = "declare " + What + " in a header that every use includes";
  } else if (Later.empty()) {
    Found.Clauses = {Other.unit().Source + " does not include"};
  } else {
    const Spot Directive = Other.fileOf(Later.front()).From;
    Found.At = Other.placeOf(Directive);
    Found.Clauses = {Other.unit().Source + " includes too late, at " +
                     Other.describe(Directive)};
    Found.Help =
        "include " + quote(File) + " in " + quote(Other.pathOf(Use[1 - Side]));
  }
  Found.Help += FurtherHelp;
  Macros.blame(std::move(Found));
  return true;
}

/// The other unit has entered the file of \p At, but leaves it for the use
/// before it comes to that line.
bool DependencyTracer::traceCycle(size_t Side, Spot At,
                                  const std::string &What) {
  const UnitView &Own = *Views[Side];
  const UnitView &Other = *Views[1 - Side];
  const uint32_t Entered =
      Other.inclusionsOf(Own.fileOf(At).Content).front().Inclusion;
  Spot Exit = Use[1 - Side];
  while (Exit.Inclusion > Entered)
    Exit = Other.fileOf(Exit).From;
  if (Exit.Inclusion != Entered || Exit == Use[1 - Side] ||
      Exit.Line >= At.Line || !Own.isBefore(At, Use[Side]))
    return false;
  const std::string &File = Own.pathOf(At);
  Macros.blame(
      Blame{.Kind = "include",
            .Name = File,
            .Repair = "include " + File,
            .Subject = What + " is declared at " + Own.describe(At) + ", which",
            .Clauses = {Other.unit().Source +
                        " reaches too late, after the #include at " +
                        Other.describe(Exit)},
            .At = Other.placeOf(Exit),
            .Help = "declare " + What + " before that #include"});
  return true;
}

bool DependencyTracer::traceCompleteness(Pair Same) {
  const size_t Side = Same[0]->Value == 0 ? 1 : 0;
  const UnitView &Own = *Views[Side];
  const std::string &Name = Own.text(Same[Side]->FullName);
  Macros.blame(
      Blame{.Kind = "incomplete-type",
            .Name = Name,
            .Repair = "definition " + Name,
            .Subject = quote(Name) + " is",
            .Clauses = {"defined at " + Own.describe(Same[Side]->At) + " for " +
                            Own.unit().Source,
                        "only declared for " + Views[1 - Side]->unit().Source},
            .At = Views[1 - Side]->placeOf(Same[1 - Side]->At),
            .Help = "define " + quote(Name) + " before every use"});
  return true;
}

bool DependencyTracer::traceIncomplete(llvm::ArrayRef<llvm::StringRef> Facts) {
  for (const Pair &Same : llvm::make_second_range(HalfComplete)) {
    const llvm::Regex Spelled(
        "(^|[^[:alnum:]_])" +
        llvm::Regex::escape(Views[0]->text(Same[0]->Name)) +
        "($|[^[:alnum:]_])");
    if (llvm::any_of(Facts,
                     [&](llvm::StringRef Fact) { return Spelled.match(Fact); }))
      return traceCompleteness(Same);
  }
  return false;
}

/// Whether \p Part is among the bases and members of \p Whole, at any depth.
bool DependencyTracer::restsOn(Pair Whole, Pair Part) const {
  const size_t Side = Whole[0]->Value == 0 ? 1 : 0;
  llvm::SmallSetVector<uint32_t, 8> Reached;
  Reached.insert_range(Whole[Side]->Needs);
  for (size_t Next = 0; Next < Reached.size(); ++Next) {
    const Dependency &Need = Views[Side]->dependency(Reached[Next]);
    if (&Need == Part[Side])
      return true;
    Reached.insert_range(Need.Needs);
  }
  return false;
}

bool DependencyTracer::traceLeftovers() {
  if (!HalfComplete.empty()) {
    const auto [Least, Nearest] =
        *llvm::min_element(HalfComplete, llvm::less_first());
    // A cast between a class and its base needs both.
    for (const auto &[Distance, Same] : HalfComplete)
      if (Distance == Least &&
          (Same == Nearest || restsOn(Same, Nearest) || restsOn(Nearest, Same)))
        traceCompleteness(Same);
    return true;
  }
  for (const size_t Side : BothSides)
    for (const Dependency *Need : Unmatched[Side])
      if (traceAbsence(Side, *Need))
        return true;
  return false;
}

} // namespace odrscan

#include "report/gate/Suppress.h"
#include "index/Patterns.h"
#include "report/format/Text.h"
#include "report/gate/Comments.h"
#include "report/gate/Names.h"
#include "report/gate/Subjects.h"
#include "report/gate/Within.h"
#include "report/rules/Faults.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/ADT/StringSet.h"
#include <algorithm>

namespace odrscan {
namespace {

/// Why a fault is accepted.
struct Excuse {
  Place At;
  llvm::StringRef Reason;
};

struct EntityName {
  explicit EntityName(llvm::StringRef Entity)
      : Stable(stableName(Entity)), Bare(bareName(Entity)) {}

  /// \p Pattern is a stable name.
  bool matches(llvm::StringRef Pattern) const {
    // No name ends in a star, unless it is an operator's.
    if (Pattern.ends_with("*") && !Pattern.ends_with("operator*"))
      return llvm::StringRef(Stable).starts_with(Pattern.drop_back());
    // The name of a symbol may have a return type before it.
    return Pattern == Stable || Pattern == Bare ||
           Pattern == llvm::StringRef(Bare).rsplit(' ').second;
  }

  std::string Stable;
  std::string Bare;
};

bool hasRule(llvm::ArrayRef<Rule> Rules, const Finding &Part,
             const Finding &Whole) {
  return Rules.empty() || llvm::is_contained(Rules, Part.Broken) ||
         llvm::is_contained(Rules, Whole.Broken);
}

bool hasCauses(llvm::ArrayRef<std::string> Names, const Finding &Part) {
  return Names.empty() || (!Part.Causes.empty() &&
                           llvm::all_of(Part.Causes, [&](const Cause &Why) {
                             return llvm::is_contained(Names, Why.Name);
                           }));
}

Place inSettings(uint32_t Line) { return {SettingsFile.str(), Line}; }

std::vector<llvm::StringRef> filesOfParts(llvm::ArrayRef<const Finding *> Parts,
                                          llvm::ArrayRef<Unit> Units) {
  llvm::SetVector<llvm::StringRef, std::vector<llvm::StringRef>> Files;
  for (const Finding *Part : Parts) {
    Files.insert(Part->At.File);
    for (const UnitID ID : Part->FurtherUnits)
      Files.insert(Units[ID].Source);
    for (const Cause &Why : Part->Causes)
      Files.insert(Why.At.File);
    for (const Side &One : Part->Sides) {
      Files.insert(One.At.File);
      for (const MacroSetting &Macro : One.Macros)
        Files.insert(Macro.At.File);
      for (const UnitID ID : One.Units)
        Files.insert(Units[ID].Source);
    }
  }
  Files.remove("");
  return Files.takeVector();
}

class Suppressor {
public:
  Suppressor(const Settings &Chosen, const Snapshot &Index)
      : Chosen(Chosen), Entries(Chosen.Suppressions), Index(Index) {
    for (Suppression &Entry : Entries)
      for (std::string &Pattern : Entry.Entities)
        Pattern = stableName(Pattern);
    for (const StoredFile &File : Index.Sources)
      if (File.Path != SettingsFile)
        Comments[File.Path] = findComments(File.Path, File.Text);
  }

  /// Decides on \p Whole, and marks \p Marked, which may have more.
  void apply(const Finding &Whole, Finding &Marked) {
    const std::vector<const Finding *> Origins = originsOf(Whole);
    const std::vector<const Suppression *> Around =
        entriesAround(partsOf(Whole));
    // A comment on a class is on the members in it.
    llvm::StringMap<Excuse> Commented;
    std::vector<std::optional<Excuse>> Excuses;
    for (const Finding *Part : Origins)
      if (Excuses.emplace_back(byComment(*Part, Whole)))
        Commented[Part->Entity] = *Excuses.back();

    std::vector<std::string> Open;
    llvm::StringSet<> OpenSubjects;
    for (const auto &[Part, Why] : llvm::zip_equal(Origins, Excuses)) {
      // Each of these variables is a fault of its own, in its own files.
      const bool Alone = Whole.Broken == Rule::SplitState;
      if (std::optional<Excuse> Listed =
              byEntry(Alone ? entriesAround(Part) : Around, *Part, Whole);
          !Why)
        Why = Listed ? Listed : byScope(Part->Entity, Commented);
      if (!Why) {
        Open.push_back("'" + Part->Entity + "'");
        OpenSubjects.insert(subjectKeyOf(*Part));
      }
    }
    if (Open.empty()) {
      Marked.Status = FindingStatus::Suppressed;
      Marked.SuppressedAt = Excuses.front()->At;
      Marked.Reason = Excuses.front()->Reason;
    } else if (Open.size() < Origins.size()) {
      Marked.Notes.push_back("a part of it is suppressed, but not " +
                             shortListOf(Open));
      for (const Finding *Part : Origins)
        if (!OpenSubjects.contains(subjectKeyOf(*Part)))
          Marked.Excused.push_back(subjectKeyOf(*Part));
    }
  }

  std::vector<UnusedSetting> unused() const {
    std::vector<UnusedSetting> Unused;
    addUnusedPaths(Chosen.Flags, Unused);
    addUnusedPaths(Chosen.Exclusions, Unused);
    // A unit that was not seen may have the finding.
    const bool SawAll = llvm::all_of(Index.Units, [this](const Unit &Each) {
      return Each.State == UnitState::Parsed || Each.Lang == Language::Other ||
             llvm::any_of(Chosen.Exclusions, [&](const Exclusion &Entry) {
               return liesUnder(Each.Source, Entry.Paths);
             });
    });
    const char *Idle = "this suppression matches no finding";
    for (const Suppression &Entry : Entries)
      if (SawAll && !Used.contains(&Entry))
        Unused.push_back({inSettings(Entry.Line), Idle});
    for (const auto &InFile : Comments)
      for (const SuppressingComment &Each : InFile.second)
        if (!Each.Mistake.empty() || (SawAll && !Used.contains(&Each)))
          Unused.push_back(
              {Each.At, Each.Mistake.empty() ? Idle : Each.Mistake});
    std::ranges::sort(Unused, {}, [](const UnusedSetting &Each) {
      return std::tie(Each.At, Each.Text);
    });
    return Unused;
  }

private:
  void addUnusedPaths(const auto &List, std::vector<UnusedSetting> &To) const {
    for (const auto &Entry : List)
      for (const std::string &Path : Entry.Paths)
        if (llvm::none_of(Index.Units, [&](const Unit &Each) {
              return liesUnder(Each.Source, Path);
            }))
          To.push_back(
              {inSettings(Entry.Line), "no unit lies under '" + Path + "'"});
  }

  /// The entries whose paths, if they have any, hold all of \p Parts.
  std::vector<const Suppression *>
  entriesAround(llvm::ArrayRef<const Finding *> Parts) const {
    std::vector<const Suppression *> Around;
    std::optional<std::vector<llvm::StringRef>> Files;
    for (const Suppression &Entry : Entries) {
      if (!Entry.Paths.empty() && !Files)
        Files = filesOfParts(Parts, Index.Units);
      if (Entry.Paths.empty() ||
          llvm::all_of(*Files, [&](llvm::StringRef File) {
            return liesUnder(File, Entry.Paths);
          }))
        Around.push_back(&Entry);
    }
    return Around;
  }

  std::optional<Excuse> byEntry(llvm::ArrayRef<const Suppression *> Around,
                                const Finding &Part, const Finding &Whole) {
    if (Around.empty())
      return std::nullopt;
    const EntityName Name(Part.Entity);
    std::optional<Excuse> First;
    for (const Suppression *Entry : Around)
      if (hasRule(Entry->Rules, Part, Whole) &&
          hasCauses(Entry->Causes, Part) &&
          (Entry->Entities.empty() ||
           llvm::any_of(Entry->Entities, [&](const std::string &Pattern) {
             return Name.matches(Pattern);
           }))) {
        Used.insert(Entry);
        if (!First)
          First = {inSettings(Entry->Line), Entry->Reason};
      }
    return First;
  }

  std::optional<Excuse> commentAt(const Place &At, const Finding &Part,
                                  const Finding &Whole) {
    const auto InFile = Comments.find(At.File);
    if (InFile == Comments.end())
      return std::nullopt;
    for (const SuppressingComment &Each : InFile->second)
      if (Each.Mistake.empty() && Each.FirstLine <= At.Line &&
          At.Line <= Each.LastLine && hasRule(Each.Rules, Part, Whole)) {
        Used.insert(&Each);
        return Excuse{Each.At, Each.Reason};
      }
    return std::nullopt;
  }

  /// A comment takes one definition out, and two others may still clash.
  std::optional<Excuse> byComment(const Finding &Part, const Finding &Whole) {
    std::optional<Excuse> Found = commentAt(Part.At, Part, Whole);
    if (Found && std::ranges::count(Part.Sides, Part.At, &Side::At) == 0)
      return Found;
    size_t Others = 0;
    for (const Side &One : Part.Sides)
      if (std::optional<Excuse> Why = commentAt(One.At, Part, Whole))
        Found = std::move(Why);
      else if (One.Role != linking::ReferenceRole)
        ++Others;
    return Others <= 1 ? Found : std::nullopt;
  }

  static std::optional<Excuse> byScope(llvm::StringRef Entity,
                                       const llvm::StringMap<Excuse> &Scopes) {
    for (size_t At = Entity.find("::"); At != llvm::StringRef::npos;
         At = Entity.find("::", At + 1))
      if (const auto Found = Scopes.find(Entity.take_front(At));
          Found != Scopes.end())
        return Found->second;
    return std::nullopt;
  }

  const Settings &Chosen;
  std::vector<Suppression> Entries; ///< With stable names.
  const Snapshot &Index;
  llvm::StringMap<std::vector<SuppressingComment>> Comments; ///< By file.
  llvm::DenseSet<const void *> Used; ///< Entries and comments.
};

} // namespace

std::vector<UnusedSetting> suppress(std::vector<Finding> &Findings,
                                    const Settings &Chosen,
                                    const Snapshot &Index,
                                    const Judgment &Judged,
                                    llvm::ArrayRef<std::string> Programs) {
  Suppressor Accepted(Chosen, Index);
  for (Finding &Each : Findings)
    if (Programs.empty())
      Accepted.apply(Each, Each);
    else
      Accepted.apply(within(Each, Programs, Index.Units, Judged), Each);
  return Accepted.unused();
}

std::vector<const Finding *> originsOf(const Finding &Whole) {
  std::vector<const Finding *> Origins = partsOf(Whole);
  std::erase_if(Origins, [](const Finding *Part) { return Part->Consequence; });
  return Origins;
}

std::vector<llvm::StringRef> filesOf(const Finding &Whole,
                                     llvm::ArrayRef<Unit> Units) {
  return filesOfParts(partsOf(Whole), Units);
}

} // namespace odrscan

#include "report/gate/Match.h"
#include "report/format/Text.h"
#include "report/gate/Lead.h"
#include "report/gate/Names.h"
#include "report/gate/Sight.h"
#include "report/gate/Subjects.h"
#include "report/gate/Variants.h"
#include "report/gate/Within.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>
#include <set>

namespace odrscan {
namespace {

/// One entity of one of the baseline's findings.
struct Entry {
  const KnownFinding *Whole = nullptr;
  const KnownEntity *Entity = nullptr;
  bool SharesProgram = false;
  bool Near = false;
};

/// A subject, with what the baseline has of it.
struct Comparison {
  Subject Own;
  std::vector<Entry> Entries;
  std::vector<const Side *> Gained;
};

/// Which of these rules reports a difference may change with an edit.
bool comparesDefinitions(Rule Broken) {
  return Broken <= Rule::InternalReference;
}

bool hasRuleOf(const Entry &Old, const Subject &Own) {
  const Rule Theirs = Old.Entity->Broken.value_or(Old.Whole->Head.Broken);
  if (Theirs == Own.Broken)
    return true;
  if (Own.Part == nullptr || !Old.Entity->Broken)
    return !isHazard(Theirs) && !isHazard(Own.Broken);
  return comparesDefinitions(Theirs) && comparesDefinitions(Own.Broken);
}

bool shareProgram(const KnownFinding &Known, const Finding &Found) {
  return Known.Head.Programs.empty() ||
         llvm::any_of(Found.Programs, [&](const std::string &Name) {
           return llvm::binary_search(Known.Head.Programs, Name);
         });
}

class Matcher {
public:
  Matcher(const Baseline &Old, const Snapshot &Index, const Judgment &Judged,
          llvm::ArrayRef<std::string> Programs)
      : Old(Old), Index(Index), Judged(Judged), Programs(Programs),
        Seen(Index, Judged, Old),
        Touched(changedFiles(Judged.Digests, Old.Files)) {
    for (const KnownFinding &Known : Old.Findings)
      for (const auto &[Name, Entity] : Known.Entities)
        ByName[Name].push_back({&Known, &Entity});
  }

  BaselineOutcome match(std::vector<Finding> &Findings) {
    followRespellings(Findings);
    for (const Finding &Found : Findings)
      if (isHazard(Found.Broken))
        for (const Finding *Part : partsOf(Found))
          Hazards.emplace(Part->Entity, Part->At.File);
    std::vector<std::vector<Comparison>> All;
    for (const Finding &Found : Findings) {
      std::vector<Comparison> &Own = All.emplace_back();
      for (Subject &Each : subjectsOf(Found))
        Own.push_back(compare(std::move(Each), Found));
    }
    for (const auto &[Found, Own] : llvm::zip_equal(Findings, All))
      if (Found.Status != FindingStatus::Suppressed)
        judge(Found, Own);

    BaselineOutcome Outcome{.MadeBy = describe(Old.MadeBy)};
    for (const KnownFinding &Known : Old.Findings)
      if (!StillThere.contains(&Known))
        (Seen.mayMiss(Known) ? Outcome.Unverified : Outcome.Fixed)
            .push_back(Known.Head);
    for (auto *List : {&Outcome.Fixed, &Outcome.Unverified})
      std::ranges::sort(*List, {}, [](const AbsentFinding &Each) {
        return std::tie(Each.File, Each.Entity, Each.ID);
      });
    return Outcome;
  }

private:
  /// Lets a name that the baseline lacks stand for one that the scan lacks, if
  /// the two may be spellings of one entity.
  void followRespellings(llvm::ArrayRef<Finding> Findings) {
    std::set<llvm::StringRef> Fresh;
    for (const Finding &Found : Findings) {
      Fresh.insert(Found.Entity);
      Fresh.insert(Found.Affected.begin(), Found.Affected.end());
    }
    std::set<llvm::StringRef> Gone;
    for (const llvm::StringRef Name : ByName.keys())
      if (Fresh.erase(Name) == 0)
        Gone.insert(Name);
    pairNames(Fresh, Gone, stableName);
    if (Maker::fields(Old.MadeBy) != Maker::fields(Index.MadeBy))
      pairNames(Fresh, Gone, bareName);
  }

  void pairNames(std::set<llvm::StringRef> &Fresh,
                 std::set<llvm::StringRef> &Gone,
                 std::string (*KeyOf)(llvm::StringRef)) {
    std::multimap<std::string, llvm::StringRef> ByKey;
    for (const llvm::StringRef Name : Gone)
      ByKey.emplace(KeyOf(Name), Name);
    std::erase_if(Fresh, [&](llvm::StringRef Name) {
      const auto [Match, End] = ByKey.equal_range(KeyOf(Name));
      if (Match == End)
        return false;
      ByName[Name] = ByName.lookup(Match->second);
      Gone.erase(Match->second);
      ByKey.erase(Match);
      return true;
    });
  }

  /// Private variables of two files may have one name, and a hazard has no
  /// variants to tell them apart. One that is still there has not moved here.
  bool isNamesake(const Entry &Known, const Subject &Own,
                  const Finding &Found) const {
    const auto StaysElsewhere = [&](llvm::StringRef Entity,
                                    llvm::StringRef File, const Finding &Now) {
      return File != Now.At.File && Hazards.contains({Entity, File});
    };
    if (Own.Broken == Rule::SplitState && Own.Part != nullptr &&
        !Known.Entity->Files.empty())
      return llvm::all_of(Known.Entity->Files, [&](llvm::StringRef File) {
        return StaysElsewhere(Own.Entity, File, *Own.Part);
      });
    const AbsentFinding &Head = Known.Whole->Head;
    return isHazard(Head.Broken) &&
           StaysElsewhere(Head.Entity, Head.File, Found);
  }

  std::vector<Entry> entriesOf(const Subject &Own, const Finding &Found) const {
    std::vector<Entry> Entries = ByName.lookup(Own.Entity);
    std::erase_if(Entries, [&](const Entry &Each) {
      return !hasRuleOf(Each, Own) || isNamesake(Each, Own, Found);
    });
    for (Entry &Each : Entries)
      Each.SharesProgram = shareProgram(*Each.Whole, Found);
    const bool Elsewhere = std::ranges::none_of(Entries, &Entry::SharesProgram);
    for (Entry &Each : Entries)
      Each.Near = Each.SharesProgram || Elsewhere;
    return Entries;
  }

  bool isLoose(const Entry &In, const KnownVariant &Variant) const {
    const bool Renamed =
        llvm::none_of(In.Whole->Head.Programs, [this](const std::string &Name) {
          return Seen.hasProgram(Name);
        });
    return In.Near && !Seen.misses(Variant) &&
           (In.SharesProgram || Renamed || !Variant.Mark);
  }

  Comparison compare(Subject Own, const Finding &Found) {
    Comparison Result{.Entries = entriesOf(Own, Found)};
    std::vector<Precedent> Precedents;
    bool Comparable = true;
    std::vector<const Side *> Variants = Own.Variants;
    for (const Entry &Each : Result.Entries) {
      for (const KnownVariant &Variant : Each.Entity->Variants)
        Precedents.push_back({&Variant, Each.Near, isLoose(Each, Variant)});
      if (!Each.Near)
        continue;
      StillThere.insert(Each.Whole);
      Comparable &= !Each.Entity->Variants.empty();
      if (Each.Whole->ShownVariantsOnly)
        std::erase_if(Variants, [&](const Side *One) {
          return llvm::none_of(Own.Part->Sides, [One](const Side &Shown) {
            return &Shown == One;
          });
        });
    }
    if (Comparable && !Precedents.empty()) {
      Result.Gained = gainedVariants(Variants, Precedents, Index.Units);
      for (const Side *One : Variants)
        if (One->Variant != 0 && !llvm::is_contained(Result.Gained, One))
          KnownVariants.emplace(Own.Entity, One->Variant);
    }
    Result.Own = std::move(Own);
    return Result;
  }

  /// Whether only programs of \p Found that were not chosen hold \p One.
  bool isForeign(const Side &One, const Finding &Found) const {
    return !Programs.empty() &&
           programOf(One.Units, Programs, Judged).empty() &&
           !programOf(One.Units, Found.Programs, Judged).empty();
  }

  /// Marks the variants of \p Compared that no finding knows, and names a unit
  /// of each.
  std::set<std::string> markGained(Finding &Found,
                                   llvm::ArrayRef<Comparison> Compared) const {
    llvm::DenseSet<const Side *> Gained;
    for (const Comparison &Each : Compared)
      for (const Side *One : Each.Gained)
        if (!KnownVariants.contains({Each.Own.Entity, One->Variant}) &&
            !isForeign(*One, Found))
          Gained.insert(One);
    std::set<std::string> Holders;
    const auto Mark = [&](Finding &Part) {
      for (Side &One : Part.Sides) {
        One.Gained = Gained.contains(&One);
        if (One.Gained)
          Holders.insert(One.Units.empty()
                             ? One.At.File
                             : Index.Units[One.Units.front()].Source);
      }
    };
    Mark(Found);
    llvm::for_each(Found.Folded, Mark);
    return Holders;
  }

  /// False for what is suppressed, or lies in no chosen program.
  bool counts(const Subject &Own, const Finding &Found) const {
    return Own.Part == nullptr ||
           (!llvm::is_contained(Found.Excused, subjectKeyOf(*Own.Part)) &&
            !liesElsewhere(Own.Part->Programs, Programs));
  }

  void judge(Finding &Found, llvm::ArrayRef<Comparison> Compared) const {
    const std::set<std::string> Holders = markGained(Found, Compared);
    std::vector<std::string> Added;
    std::optional<Severity> Was;
    const Finding *Newest = nullptr;
    for (const auto &[Own, Entries, Gained] : Compared) {
      if (!counts(Own, Found))
        continue;
      Severity Level = Severity::Note;
      for (const Entry &Each : Entries)
        if (Each.Near)
          Level = std::max(Level, Each.Whole->Head.Level);
      if (Entries.empty())
        Added.push_back("'" + Own.Entity.str() + "'");
      else if (Own.Level > Level && !Was)
        Was = Level;
      if (Entries.empty() && Newest == nullptr)
        Newest = Own.Part;
    }

    const Finding &Changed =
        *partToLeadTo(Found, Newest != nullptr ? Newest : &Found);
    std::vector<std::string> Reasons;
    if (!Holders.empty())
      Reasons.push_back(
          (Changed.Entity == Found.Entity ? "it" : "'" + Changed.Entity + "'") +
          " has gained a variant in " +
          shortListOf(std::vector(Holders.begin(), Holders.end())));
    // The sides and causes that are shown may be those of another program.
    if (!Holders.empty() && Changed.Entity == Found.Entity)
      for (const Cause &Why : Changed.Causes)
        if (std::ranges::count(Found.Causes, Why.Text, &Cause::Text) == 0)
          Reasons.push_back(Why.Text);
    if (!Added.empty() && Added.size() < Compared.size())
      Reasons.push_back("it now affects " + shortListOf(Added));
    if (Was)
      Reasons.push_back("the baseline has it as a " + nameOf(*Was).str());
    Found.Reason = llvm::join(Reasons, "; ");
    if (Reasons.empty() && Added.empty())
      Found.Status = FindingStatus::Known;
    else
      setLead(Found, Changed, Touched, Index.Units, Judged);
  }

  /// The first part of \p Found that has gained a variant, or \p Otherwise.
  static const Finding *partToLeadTo(const Finding &Found,
                                     const Finding *Otherwise) {
    for (const Finding *Part : partsOf(Found))
      if (std::ranges::any_of(Part->Sides, &Side::Gained))
        return Part;
    return Otherwise;
  }

  const Baseline &Old;
  const Snapshot &Index;
  const Judgment &Judged;
  llvm::ArrayRef<std::string> Programs;
  Sight Seen;
  llvm::StringSet<> Touched; ///< Files.
  /// The entity and the file of each of the scan's hazards.
  std::set<std::pair<llvm::StringRef, llvm::StringRef>> Hazards;
  llvm::StringMap<std::vector<Entry>> ByName;
  llvm::DenseSet<const KnownFinding *> StillThere;
  /// A variant that one finding knows is known in every program.
  std::set<std::pair<llvm::StringRef, Hash>> KnownVariants;
};

} // namespace

BaselineOutcome matchBaseline(std::vector<Finding> &Findings,
                              const Baseline &Old, const Snapshot &Index,
                              const Judgment &Judged,
                              llvm::ArrayRef<std::string> Programs) {
  return Matcher(Old, Index, Judged, Programs).match(Findings);
}

} // namespace odrscan

#include "report/format/Notices.h"
#include "report/format/Printable.h"
#include "report/format/Text.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>
#include <map>
#include <utility>

namespace odrscan {
namespace {

constexpr size_t MaxCauses = 3;
/// Of a sentence, in characters. The name of an instance may be very long.
constexpr size_t MaxSentence = 1000;

std::string shortened(llvm::StringRef Text) {
  const std::vector<Glyph> Glyphs = glyphsOf(Text.take_front(8 * MaxSentence));
  return Glyphs.size() <= MaxSentence
             ? printable(Text)
             : printable(Text.take_front(Glyphs[MaxSentence].Offset)) + "...";
}

/// CI systems take only paths in the repository.
Place firstInside(llvm::ArrayRef<Place> Places, llvm::ArrayRef<Unit> Units) {
  const auto IsInside = [](const std::string &File) {
    return !File.empty() && !File.starts_with("/");
  };
  if (const auto *At = std::ranges::find_if(Places, IsInside, &Place::File);
      At != Places.end())
    return {At->File, std::max(At->Line, 1U), At->Column};
  const auto *Inside = std::ranges::find_if(Units, IsInside, &Unit::Source);
  return {(Inside != Units.end() ? *Inside : Units.front()).Source, 1};
}

class NoticeList {
public:
  explicit NoticeList(llvm::ArrayRef<Unit> Units) : Units(Units) {}

  void add(llvm::StringRef Kind, Severity Level, const Place &At,
           llvm::StringRef Text) {
    const Hash Subject = combine(hashText(Kind), hashText(At.File));
    All.push_back({Kind, Level, firstInside(At, Units), printable(Text),
                   llvm::utohexstr(combine(Subject, Repeats[Subject]++),
                                   /*LowerCase=*/true, /*Width=*/16)});
  }

  std::vector<Notice> All;

private:
  llvm::ArrayRef<Unit> Units;
  std::map<Hash, unsigned> Repeats;
};

void addFailures(const Report &Result, llvm::ArrayRef<std::string> Names,
                 NoticeList &To) {
  bool ToldMissing = false;
  for (const auto &[Each, Name] : llvm::zip_equal(Result.Units, Names)) {
    if (Each.State != UnitState::Failed)
      continue;
    if (Each.Missing.empty())
      To.add(IncompleteScan, Severity::Error, {Each.Source},
             "the scan is incomplete: " + Name + " failed: " + Each.Reason);
    else if (!std::exchange(ToldMissing, true))
      To.add(IncompleteScan, Severity::Error, {Each.Source},
             "the scan is incomplete: " + shortListOf(describeMissing(Result)) +
                 (Result.Generate.empty()
                      ? ""
                      : "; help: " + howToGenerate(Result)));
  }
}

void addSkipped(const Report &Result, llvm::ArrayRef<std::string> Names,
                NoticeList &To) {
  std::map<llvm::StringRef, std::pair<Place, std::vector<std::string>>> Groups;
  for (const auto &[Each, Name] : llvm::zip_equal(Result.Units, Names))
    if (Each.State == UnitState::Skipped) {
      auto &[First, Skipped] = Groups[Each.Reason];
      if (Skipped.empty())
        First = {Each.Source};
      Skipped.push_back(Name);
    }
  for (const auto &[Reason, Group] : Groups)
    To.add("skipped-unit", Severity::Note, Group.first,
           shortListOf(Group.second) + ": skipped: " + Reason.str());
}

std::string describeFindings(const Report &Result) {
  const std::string New = Result.Baseline ? "new " : "";
  std::vector<std::string> Counts;
  for (const auto Level : {Severity::Error, Severity::Warning, Severity::Note})
    if (const size_t Count = Result.count(Level))
      Counts.push_back(counted(Count, New + nameOf(Level).str()));
  return Counts.empty() ? "no " + New + "findings" : llvm::join(Counts, ", ");
}

Place anchorOf(const Finding &Found, llvm::ArrayRef<Unit> Units) {
  std::vector<Place> Places = {Found.Lead, Found.At};
  for (const Side &One : Found.Sides)
    Places.push_back(One.At);
  for (const Cause &Why : Found.Causes)
    Places.push_back(Why.At);
  for (const Side &One : Found.Sides)
    if (!One.Units.empty())
      Places.push_back({Units[One.Units.front()].Source});
  return firstInside(Places, Units);
}

std::string digestOf(const Finding &Found) {
  std::string Text = shortened(Found.Message);
  if (!Found.Reason.empty())
    Text += "; " + nameOf(Found.Status).str() + ": " + shortened(Found.Reason);
  for (const Cause &Why : llvm::ArrayRef(Found.Causes).take_front(MaxCauses))
    Text += "; cause: " + shortened(Why.Text);
  if (!Found.Affected.empty())
    Text += "; affected: " + shortened(shortListOf(Found.Affected));
  if (!Found.Help.empty())
    Text += "; help: " + shortened(Found.Help.front());
  return Text;
}

} // namespace

std::vector<Notice> noticesOf(const Report &Result) {
  const std::vector<std::string> Names = namesOf(Result.Units);
  NoticeList Notices(Result.Units);
  addFailures(Result, Names, Notices);
  for (const UnusedSetting &Each : Result.Unused)
    Notices.add("unused-setting", Severity::Warning, Each.At, Each.Text);
  addSkipped(Result, Names, Notices);
  return std::move(Notices.All);
}

std::vector<std::string> describeMissing(const Report &Result) {
  const std::vector<std::string> UnitNames = namesOf(Result.Units);
  std::map<llvm::StringRef, std::vector<UnitID>> Lacking;
  for (const auto &[ID, Each] : llvm::enumerate(Result.Units))
    if (Each.State == UnitState::Failed && !Each.Missing.empty())
      Lacking[Each.Missing].push_back(ID);
  std::vector<std::string> Lines;
  for (const std::vector<UnitID> &IDs : llvm::make_second_range(Lacking)) {
    std::vector<std::string> Names;
    for (const UnitID ID : IDs)
      Names.push_back(UnitNames[ID]);
    Lines.push_back(shortListOf(Names) +
                    ": failed: " + Result.Units[IDs.front()].Reason);
  }
  return Lines;
}

std::string howToGenerate(const Report &Result) {
  return "pass --generate, or build the missing files with: " +
         llvm::join(Result.Generate, " && ");
}

std::string summaryOf(const Report &Result) {
  const size_t Failed = Result.count(UnitState::Failed);
  std::string Text;
  if (Failed != 0)
    Text = "incomplete scan: " + counted(Failed, "unit") +
           " could not be parsed; ";
  Text += describeFindings(Result) + " in " +
          counted(Result.count(UnitState::Parsed),
                  Failed != 0 ? "other unit" : "unit");
  const auto Add = [&Text](size_t Count, llvm::StringRef What) {
    if (Count != 0)
      Text += "; " + llvm::utostr(Count) + " " + What.str();
  };
  Add(Result.count(FindingStatus::Known), "known");
  if (Result.Baseline) {
    Add(Result.Baseline->Fixed.size(), "fixed");
    Add(Result.Baseline->Unverified.size(), "not verified");
  }
  Add(Result.count(FindingStatus::Suppressed), "suppressed");
  Add(Result.FilteredOut, "filtered out");
  if (const size_t Skipped = Result.count(UnitState::Skipped))
    Text += "; " + counted(Skipped, "unit") + " skipped";
  return Text;
}

Notice noticeOf(const Finding &Found, llvm::ArrayRef<Unit> Units) {
  return {nameOf(Found.Broken),
          Found.Status == FindingStatus::Suppressed ? Severity::Note
                                                    : Found.Level,
          anchorOf(Found, Units), digestOf(Found), Found.ID};
}

} // namespace odrscan

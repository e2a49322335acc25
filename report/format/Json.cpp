#include "llvm/Support/JSON.h"
#include "report/format/Formats.h"
#include "report/format/JsonParts.h"
#include "report/gate/Baseline.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

class JsonWriter {
public:
  JsonWriter(const Report &Result, llvm::raw_ostream &Out)
      : Result(Result), Json(Out, /*IndentSize=*/2) {}

  void write() {
    Json.object([&] {
      Json.attribute("schema", SchemaVersion);
      text("odrscan_version", Result.ToolVersion);
      text("clang_version", Result.ClangVersion);
      Json.attributeObject("units", [&] { writeCounts(); });
      Json.attribute("complete", Result.count(UnitState::Failed) == 0);
      Json.attribute("programs_inferred", Result.Inferred);
      objects("findings", Result.Findings);
      objects("failed", unitsThat(UnitState::Failed));
      objects("skipped", unitsThat(UnitState::Skipped));
      objects("not_compared", Result.Gaps);
      texts("excluded", Result.Excluded);
      objects("missing", Result.Missing);
      texts("generate", Result.Generate);
      objects("unused_settings", Result.Unused);
      if (!Result.Selected.empty())
        Json.attributeObject("filter", [&] { writeFields(Result.Selected); });
      if (Result.Baseline)
        Json.attributeObject("baseline",
                             [&] { writeFields(*Result.Baseline); });
      Json.attributeObject("digests", [&] {
        for (const auto &[File, Digest] : Result.Digests)
          text(jsonText(File), Digest);
      });
    });
  }

private:
  void text(llvm::StringRef Key, llvm::StringRef Text) {
    Json.attribute(Key, jsonText(Text));
  }

  void texts(llvm::StringRef Key, const auto &Texts) {
    Json.attributeArray(Key, [&] {
      for (const llvm::StringRef Text : Texts)
        Json.value(jsonText(Text));
    });
  }

  void objects(llvm::StringRef Key, const auto &Items) {
    Json.attributeArray(Key, [&] {
      for (const auto &Item : Items)
        Json.object([&] { this->writeFields(Item); });
    });
  }

  std::vector<const Unit *> unitsThat(UnitState State) const {
    std::vector<const Unit *> Units;
    for (const Unit &Each : Result.Units)
      if (Each.State == State)
        Units.push_back(&Each);
    return Units;
  }

  void writeCounts() {
    Json.attribute("total", Result.Units.size());
    const size_t Reused = llvm::count_if(Result.Units, [](const Unit &Each) {
      return Each.State == UnitState::Parsed && Each.Reused;
    });
    Json.attribute("parsed", Result.count(UnitState::Parsed) - Reused);
    Json.attribute("reused", Reused);
    Json.attribute("failed", Result.count(UnitState::Failed));
    Json.attribute("skipped", Result.count(UnitState::Skipped));
  }

  void writeFields(const Place &At) {
    text("file", At.File);
    Json.attribute("line", At.Line);
    Json.attribute("column", At.Column);
  }

  void writeFields(const Finding &F) {
    Known.emplace(F, Result.Units);
    text("id", F.ID);
    text("rule", nameOf(F.Broken));
    text("severity", nameOf(F.Level));
    text("entity", F.Entity);
    text("symbol", F.Symbol);
    text("message", F.Message);
    writeFields(F.At);
    texts("affected", F.Affected);
    texts("programs", F.Programs);
    objects("causes", F.Causes);
    objects("variants", F.Sides);
    texts("notes", F.Notes);
    texts("help", F.Help);
    Json.attribute("folded", Known->folded());
    text("status", nameOf(F.Status));
    if (!F.Reason.empty())
      text("reason", F.Reason);
    if (F.Status == FindingStatus::Suppressed)
      Json.attributeObject("suppressed_at",
                           [&] { writeFields(F.SuppressedAt); });
    if (F.Lead != F.At)
      Json.attributeObject("lead", [&] { writeFields(F.Lead); });
  }

  void writeFields(const BaselineOutcome &Outcome) {
    text("made_by", Outcome.MadeBy);
    Json.attribute("new", Result.count(FindingStatus::New));
    Json.attribute("known", Result.count(FindingStatus::Known));
    objects("fixed", Outcome.Fixed);
    objects("unverified", Outcome.Unverified);
  }

  void writeFields(const AbsentFinding &Absent) {
    text("id", Absent.ID);
    text("rule", nameOf(Absent.Broken));
    text("severity", nameOf(Absent.Level));
    text("entity", Absent.Entity);
    text("file", Absent.File);
  }

  void writeFields(const Filter &Selected) {
    texts("paths", Selected.Paths);
    texts("programs", Selected.Programs);
    texts("rules", llvm::map_range(Selected.Rules,
                                   [](Rule Each) { return nameOf(Each); }));
    Json.attribute("left_out", Result.FilteredOut);
  }

  void writeFields(const MissingFile &Missing) {
    text("file", Missing.Name);
    Json.attribute("units", Missing.Units);
  }

  void writeFields(const UnusedSetting &Unused) {
    writeFields(Unused.At);
    text("text", Unused.Text);
  }

  void writeFields(const Cause &Why) {
    text("kind", Why.Kind);
    text("name", Why.Name);
    text("text", Why.Text);
    if (!Why.At.File.empty())
      writeFields(Why.At);
  }

  void writeFields(const Side &One) {
    const auto EachUnits = [&](std::string Unit::*Member) {
      return llvm::map_range(One.Units, [this, Member](UnitID ID) {
        return llvm::StringRef(Result.Units[ID].*Member);
      });
    };
    text("role", One.Role.empty() ? "variant" : One.Role);
    writeFields(One.At);
    texts("units", EachUnits(&Unit::Source));
    texts("objects", EachUnits(&Unit::Output));
    Json.attribute("kept", One.Kept);
    objects("excerpts", One.Excerpts);
    if (Known->isVariant(One)) {
      text("mark", markOf(One));
      Json.attribute("macros", macrosOf(One));
    }
    if (One.Gained)
      Json.attribute("gained", true);
  }

  void writeFields(const Excerpt &Shown) {
    text("text", Shown.Text);
    Json.attribute("line", Shown.Line);
    Json.attribute("column", Shown.Column);
    Json.attribute("length", Shown.Length);
    text("label", Shown.Label);
  }

  void writeFields(const Unit *Unchecked) {
    text("file", Unchecked->Source);
    text("object", Unchecked->Output);
    text("reason", Unchecked->Reason);
  }

  void writeFields(const Gap &Unseen) {
    text("kind", Unseen.Kind);
    text("name", Unseen.Name);
    text("reason", Unseen.Reason);
  }

  const Report &Result;
  llvm::json::OStream Json;
  std::optional<BaselineFields> Known; ///< Of the finding being written.
};

} // namespace

void writeJson(const Report &Result, llvm::raw_ostream &Out) {
  JsonWriter(Result, Out).write();
  Out << '\n';
}

} // namespace odrscan

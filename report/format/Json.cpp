#include "llvm/Support/JSON.h"
#include "report/format/Formats.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan {
namespace {

constexpr int SchemaVersion = 1;

class JsonWriter {
public:
  JsonWriter(const Report &Result, llvm::raw_ostream &Out)
      : Result(Result), Json(Out, /*IndentSize=*/2) {}

  void write() {
    Json.object([&] {
      Json.attribute("schema", SchemaVersion);
      Json.attributeObject("units", [&] { writeCounts(); });
      Json.attribute("complete", Result.count(UnitState::Failed) == 0);
      Json.attribute("programs_inferred", Result.Inferred);
      objects("findings", Result.Findings);
      objects("failed", unitsThat(UnitState::Failed));
      objects("skipped", unitsThat(UnitState::Skipped));
      objects("not_compared", Result.Gaps);
    });
  }

private:
  static std::string valid(llvm::StringRef Text) {
    return llvm::json::isUTF8(Text) ? Text.str() : llvm::json::fixUTF8(Text);
  }

  void text(llvm::StringRef Key, llvm::StringRef Text) {
    Json.attribute(Key, valid(Text));
  }

  void texts(llvm::StringRef Key, const auto &Texts) {
    Json.attributeArray(Key, [&] {
      for (const llvm::StringRef Text : Texts)
        Json.value(valid(Text));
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
    Json.attribute("parsed", Result.count(UnitState::Parsed));
    Json.attribute("reused", 0);
    Json.attribute("failed", Result.count(UnitState::Failed));
    Json.attribute("skipped", Result.count(UnitState::Skipped));
  }

  void writeFields(const Place &At) {
    text("file", At.File);
    Json.attribute("line", At.Line);
    Json.attribute("column", At.Column);
  }

  void writeFields(const Finding &F) {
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
};

} // namespace

void writeJson(const Report &Result, llvm::raw_ostream &Out) {
  JsonWriter(Result, Out).write();
  Out << '\n';
}

} // namespace odrscan

#include "report/gate/Baseline.h"
#include "index/InputJson.h"
#include "index/InputText.h"
#include "report/gate/Subjects.h"
#include "report/rules/Faults.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace json = llvm::json;
namespace {

struct SideFields {
  KnownVariant Known;
  std::string Role;
};

/// Of a finding, or of a fault that is folded into one.
struct FindingFields {
  std::string ID;
  std::string RuleName;
  std::string LevelName;
  std::string Entity;
  std::string File;
  std::string Status;
  std::vector<std::string> Affected;
  std::vector<std::string> Programs;
  std::vector<SideFields> Sides;
  std::vector<FindingFields> Folded;
  bool ListsFolded = false;
};

bool fromJSON(const json::Value &From, SideFields &To, json::Path At) {
  json::ObjectMapper Fields(From, At);
  return Fields && Fields.mapOptional("role", To.Role) &&
         Fields.mapOptional("mark", To.Known.Mark) &&
         Fields.mapOptional("units", To.Known.Units) &&
         Fields.mapOptional("macros", To.Known.Macros);
}

bool fromJSON(const json::Value &From, FindingFields &To, json::Path At) {
  json::ObjectMapper Fields(From, At);
  if (!(Fields && Fields.map("rule", To.RuleName) &&
        Fields.map("severity", To.LevelName) &&
        Fields.map("entity", To.Entity) && Fields.map("variants", To.Sides) &&
        Fields.mapOptional("id", To.ID) &&
        Fields.mapOptional("file", To.File) &&
        Fields.mapOptional("status", To.Status) &&
        Fields.mapOptional("affected", To.Affected) &&
        Fields.mapOptional("programs", To.Programs) &&
        Fields.mapOptional("folded", To.Folded)))
    return false;
  To.ListsFolded = From.getAsObject()->get("folded") != nullptr;
  if (!ruleNamed(To.RuleName))
    At.field("rule").report("unknown rule");
  else if (!severityNamed(To.LevelName))
    At.field("severity").report("unknown severity");
  return ruleNamed(To.RuleName) && severityNamed(To.LevelName);
}

void addEntity(KnownFinding &To, FindingFields &Part) {
  KnownEntity &Entity = To.Entities[Part.Entity];
  if (!Entity.Broken)
    Entity.Broken = ruleNamed(Part.RuleName);
  if (!Part.File.empty())
    Entity.Files.push_back(Part.File);
  for (SideFields &One : Part.Sides)
    if (To.ShownVariantsOnly
            ? hasVariants(*Entity.Broken) && One.Role != linking::ReferenceRole
            : One.Known.Mark.has_value())
      Entity.Variants.push_back(std::move(One.Known));
}

KnownFinding knownFrom(FindingFields Read) {
  KnownFinding Known{.Head = {Read.ID, *ruleNamed(Read.RuleName),
                              *severityNamed(Read.LevelName), Read.Entity,
                              Read.File, Read.Programs},
                     .ShownVariantsOnly = !Read.ListsFolded};
  llvm::sort(Known.Head.Programs);
  addEntity(Known, Read);
  for (FindingFields &Part : Read.Folded)
    addEntity(Known, Part);
  for (const std::string &Entity : Read.Affected)
    Known.Entities.try_emplace(Entity);
  return Known;
}

llvm::Expected<Baseline> baselineFrom(const json::Value &Document) {
  json::Path::Root Top("the file");
  json::ObjectMapper Fields(Document, Top);
  int Schema = 0;
  if (!Fields || !Fields.map("schema", Schema))
    return Top.getError();
  if (Schema != SchemaVersion)
    return llvm::createStringError("it has schema " + llvm::Twine(Schema) +
                                   ", and this release reads " +
                                   llvm::Twine(SchemaVersion));
  Baseline Result;
  std::vector<FindingFields> Findings;
  if (!Fields.map("findings", Findings) ||
      !Fields.mapOptional("excluded", Result.Excluded) ||
      !Fields.mapOptional("digests", Result.Files) ||
      !Fields.mapOptional("odrscan_version", Result.MadeBy.Version) ||
      !Fields.mapOptional("clang_version", Result.MadeBy.Clang))
    return Top.getError();
  for (FindingFields &Each : Findings)
    if (Each.Status != nameOf(FindingStatus::Suppressed))
      Result.Findings.push_back(knownFrom(std::move(Each)));
  return Result;
}

llvm::Expected<Baseline> parseBaseline(llvm::StringRef Text) {
  if (Text.starts_with("<<<<<<< ") || Text.contains("\n<<<<<<< "))
    return llvm::createStringError("it holds the markers of a merge conflict");
  llvm::Expected<json::Value> Document = parseJSON(Text);
  if (!Document)
    return Document.takeError();
  return baselineFrom(*Document);
}

} // namespace

std::string describe(const Maker &MadeBy) {
  return MadeBy.Version.empty()
             ? ""
             : "odrscan " + MadeBy.Version + ", Clang " + MadeBy.Clang;
}

std::string markOf(const Side &One) {
  if (One.Spelling == 0)
    return "";
  return llvm::utohexstr(static_cast<uint32_t>(One.Spelling),
                         /*LowerCase=*/true, /*Width=*/8);
}

llvm::Expected<Baseline> readBaseline(llvm::StringRef Path) {
  llvm::Expected<std::string> Text = loadText(Path, LargestInput);
  llvm::Expected<Baseline> Result =
      Text ? parseBaseline(*Text) : Text.takeError();
  if (Result)
    return Result;
  return llvm::createStringError(
      "cannot read the baseline '" + Path +
      "': " + llvm::toString(Result.takeError()) +
      "\n  help: a baseline is what --format json or --format baseline writes");
}

} // namespace odrscan

//===--- Sarif.cpp - SARIF 2.1.0, as GitHub takes it ----------------------===//
// GitHub shows results alone, each at its first location. So a failed unit is a
// result as well as a notification, and the sides are related locations. It
// refuses a file beyond its limits, so the least severe results give way.
// Regions have no columns, which SARIF does not count in bytes.
//===----------------------------------------------------------------------===//

#include "index/Settings.h"
#include "report/format/Formats.h"
#include "report/format/JsonParts.h"
#include "report/format/Notices.h"
#include "report/format/Printable.h"
#include "report/format/Text.h"
#include "report/view/RulePage.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Compression.h"

namespace odrscan {
namespace json = llvm::json;
namespace {

constexpr size_t MaxResults = 25'000;
/// Compressed. GitHub's 10 MB, less a margin for what an upload adds.
constexpr size_t MaxBytes = 9'000'000;
constexpr size_t MaxRelated = 20;
constexpr size_t MaxNotices = 1000;

/// Braces would make a placeholder, and "[a](b)" a link.
json::Object messageOf(llvm::StringRef Text) {
  const bool LooksLikeLink = Text.contains("](");
  std::string Escaped;
  for (const char Byte : Text) {
    if (Byte == '{' || Byte == '}')
      Escaped += Byte;
    else if (LooksLikeLink && (Byte == '[' || Byte == ']'))
      Escaped += '\\';
    Escaped += Byte;
  }
  return json::Object{{"text", jsonText(Escaped)}};
}

std::string uriOf(llvm::StringRef Path) {
  std::string Uri = Path.starts_with("/") ? "file://" : "";
  for (const char Byte : Path)
    if (llvm::isAlnum(Byte) || llvm::StringRef("/-._~").contains(Byte))
      Uri += Byte;
    else
      Uri += "%" + llvm::toHex(llvm::StringRef(&Byte, 1));
  return Uri;
}

json::Object locationOf(const Place &At) {
  json::Object Artifact{{"uri", uriOf(At.File)}};
  if (!At.File.starts_with("/"))
    Artifact["uriBaseId"] = "%SRCROOT%";
  json::Object Physical{{"artifactLocation", std::move(Artifact)}};
  if (At.Line != 0)
    Physical["region"] = json::Object{{"startLine", At.Line}};
  return json::Object{{"physicalLocation", std::move(Physical)}};
}

json::Object notificationOf(const Notice &Item) {
  return json::Object{{"level", nameOf(Item.Level)},
                      {"message", messageOf(Item.Text)},
                      {"locations", json::Array{locationOf(Item.At)}}};
}

json::Object resultOf(const Notice &Item) {
  json::Object Fields = notificationOf(Item);
  Fields["ruleId"] = Item.Kind;
  // GitHub follows an alert by the first alone.
  Fields["partialFingerprints"] = json::Object{
      {"primaryLocationLineHash", Item.ID + ":1"}, {"odrscanId/v1", Item.ID}};
  return Fields;
}

json::Object ruleOf(llvm::StringRef Name, llvm::StringRef Summary) {
  return json::Object{{"id", Name},
                      {"shortDescription", messageOf(Name)},
                      {"fullDescription", messageOf(Summary)},
                      {"help", messageOf(Summary)}};
}

class SarifWriter {
public:
  explicit SarifWriter(const Report &Result)
      : Result(Result), UnitNames(namesOf(Result.Units)),
        Notices(noticesOf(Result)) {
    if (Notices.size() > MaxNotices)
      Notices.resize(MaxNotices);
    for (const FindingStatus Status :
         {FindingStatus::New, FindingStatus::Suppressed})
      for (const Finding &Found : Result.Findings)
        if (Found.Status == Status)
          Findings.push_back(&Found);
  }

  std::string write() const {
    for (size_t Count = std::min(Findings.size(), MaxResults - Notices.size());;
         Count /= 2)
      if (std::string Text = write(Count); Count == 0 || fits(Text))
        return Text;
  }

private:
  static bool fits(llvm::StringRef Text) {
    if (Text.size() <= MaxBytes)
      return true;
    llvm::SmallVector<uint8_t, 0> Packed;
    llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(Text),
                                      Packed);
    return Packed.size() <= MaxBytes;
  }

  /// With the first \p Count findings.
  std::string write(size_t Count) const {
    std::string Text;
    llvm::raw_string_ostream Out(Text);
    json::OStream Json(Out);
    Json.object([&] {
      Json.attribute("$schema",
                     "https://json.schemastore.org/sarif-2.1.0.json");
      Json.attribute("version", "2.1.0");
      Json.attributeArray("runs", [&] {
        Json.object([&] {
          Json.attribute("tool", json::Object{{"driver", driver()}});
          Json.attribute("invocations", json::Array{invocation(Count)});
          Json.attributeArray("results", [&] { writeResults(Count, Json); });
        });
      });
    });
    return Text;
  }

  json::Object driver() const {
    json::Array Rules;
    for (const llvm::StringRef Name : ruleNames())
      Rules.push_back(ruleOf(Name, summaryOf(*ruleNamed(Name))));
    Rules.push_back(ruleOf(IncompleteScan, "A unit could not be parsed, so the "
                                           "report may lack findings."));
    return json::Object{
        {"name", "odrscan"},
        {"version", jsonText(Result.ToolVersion)},
        {"properties",
         json::Object{{"clangVersion", jsonText(Result.ClangVersion)}}},
        {"rules", std::move(Rules)}};
  }

  json::Object invocation(size_t Count) const {
    json::Array Said;
    const auto Say = [&Said](Severity Level, const std::string &Text) {
      Said.push_back(
          json::Object{{"level", nameOf(Level)}, {"message", messageOf(Text)}});
    };
    Say(Severity::Note, summaryOf(Result));
    if (Count < Findings.size())
      Say(Severity::Warning,
          "to stay within GitHub's limits, this file lacks " +
              counted(Findings.size() - Count, "finding"));
    for (const Notice &Item : Notices)
      Said.push_back(notificationOf(Item));
    return json::Object{
        {"executionSuccessful", Result.count(UnitState::Failed) == 0},
        {"toolExecutionNotifications", std::move(Said)}};
  }

  void writeResults(size_t Count, json::OStream &Json) const {
    for (const Notice &Item : Notices)
      if (Item.Kind == IncompleteScan)
        Json.value(resultOf(Item));
    for (const Finding *Found : llvm::ArrayRef(Findings).take_front(Count))
      Json.value(describe(*Found));
  }

  json::Object describe(const Finding &Found) const {
    json::Object Fields = resultOf(noticeOf(Found, Result.Units));
    Fields["relatedLocations"] = relatedTo(Found);
    if (Found.Status == FindingStatus::Suppressed)
      Fields["suppressions"] = json::Array{json::Object{
          {"kind",
           Found.SuppressedAt.File == SettingsFile ? "external" : "inSource"},
          {"justification", jsonText(Found.Reason)},
          {"location", locationOf(Found.SuppressedAt)}}};
    else if (Result.Baseline)
      Fields["baselineState"] = "new";
    return Fields;
  }

  json::Array relatedTo(const Finding &Found) const {
    json::Array Related;
    const auto Add = [&Related](const Place &At, const std::string &Text) {
      if (At.File.empty() || Related.size() == MaxRelated)
        return;
      json::Object Location = locationOf(At);
      Location["id"] = Related.size() + 1;
      Location["message"] = messageOf(Text);
      Related.push_back(std::move(Location));
    };
    for (const auto &[At, One] : llvm::enumerate(Found.Sides))
      Add(One.At, headingOf(One, At + 1, UnitNames));
    for (const Cause &Why : Found.Causes)
      Add(Why.At, "cause: " + printable(Why.Text));
    return Related;
  }

  const Report &Result;
  std::vector<std::string> UnitNames;
  std::vector<Notice> Notices;
  std::vector<const Finding *> Findings; ///< The suppressed ones last.
};

} // namespace

void writeSarif(const Report &Result, llvm::raw_ostream &Out) {
  Out << SarifWriter(Result).write() << '\n';
}

} // namespace odrscan

//===--- GitLab.cpp - GitLab's Code Quality report ------------------------===//
// It is an array of issues and has room for nothing else, so the notices are
// issues too. GitLab keeps one issue for each fingerprint.
//===----------------------------------------------------------------------===//

#include "report/format/Formats.h"
#include "report/format/JsonParts.h"
#include "report/format/Notices.h"

namespace odrscan {
namespace json = llvm::json;
namespace {

llvm::StringRef severityOf(Severity Level) {
  if (Level == Severity::Error)
    return "critical";
  return Level == Severity::Warning ? "minor" : "info";
}

json::Object issueOf(const Notice &Item) {
  return json::Object{
      {"check_name", Item.Kind},
      {"description", Item.Text},
      {"fingerprint", Item.ID},
      {"severity",
       Item.Kind == IncompleteScan ? "blocker" : severityOf(Item.Level)},
      {"location",
       json::Object{{"path", jsonText(Item.At.File)},
                    {"lines", json::Object{{"begin", Item.At.Line}}}}}};
}

} // namespace

void writeGitLab(const Report &Result, llvm::raw_ostream &Out) {
  json::OStream Json(Out, /*IndentSize=*/2);
  Json.array([&] {
    for (const Finding &Found : Result.Findings)
      if (Found.Status != FindingStatus::Known)
        Json.value(issueOf(noticeOf(Found, Result.Units)));
    for (const Notice &Item : noticesOf(Result))
      Json.value(issueOf(Item));
  });
  Out << '\n';
}

} // namespace odrscan

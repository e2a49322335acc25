//===--- JUnit.cpp - The report as test results ---------------------------===//
// A case fails exactly if its finding fails the run, and an incomplete scan is
// an error. One case always passes or errs, so that no report is empty. Each
// name ends in an ID, since viewers drop the cases whose names repeat.
//===----------------------------------------------------------------------===//

#include "report/format/Formats.h"
#include "report/format/Notices.h"
#include "report/format/Printable.h"
#include "report/format/Text.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>

namespace odrscan {
namespace {

constexpr llvm::StringLiteral Failure = "failure";
constexpr llvm::StringLiteral Error = "error";
constexpr llvm::StringLiteral Skipped = "skipped";

/// Its texts are printable.
struct TestCase {
  llvm::StringRef Class;
  std::string Name;
  Place At;
  llvm::StringRef Outcome; ///< The name of its element. Empty if it passes.
  std::string Message;
  std::string Body;
};

std::string escaped(llvm::StringRef Text) {
  std::string Result;
  llvm::raw_string_ostream Out(Result);
  llvm::printHTMLEscaped(Text, Out);
  return Result;
}

std::string attribute(llvm::StringRef Name, llvm::StringRef Value) {
  return " " + Name.str() + "=\"" + escaped(Value) + '"';
}

TestCase caseOf(const Finding &Found, const Report &Result,
                llvm::ArrayRef<std::string> UnitNames) {
  const Notice Item = noticeOf(Found, Result.Units);
  TestCase Case{.Class = Item.Kind,
                .Name = printable(Found.Entity) + " [" + Found.ID + "]",
                .At = Item.At,
                .Message = Item.Text};
  llvm::raw_string_ostream Body(Case.Body);
  writeFinding(Found, UnitNames, Body);
  if (Found.Status == FindingStatus::Suppressed)
    Case.Outcome = Skipped;
  if (Result.fails(Found)) {
    Case.Outcome = Failure;
    writeAdvice(Result, Found, Body);
  }
  return Case;
}

TestCase caseOf(const Notice &Item) {
  return {.Class = Item.Kind,
          .Name = printable(Item.At.File) + " [" + Item.ID + "]",
          .At = Item.At,
          .Outcome = Item.Kind == IncompleteScan ? Error : Skipped,
          .Message = Item.Text,
          .Body = Item.Text};
}

void writeCase(const TestCase &Case, llvm::raw_ostream &Out) {
  Out << "    <testcase"
      << attribute("classname", "odrscan." + Case.Class.str())
      << attribute("name", Case.Name);
  if (!Case.At.File.empty())
    Out << attribute("file", printable(Case.At.File))
        << attribute("line", llvm::utostr(Case.At.Line));
  const llvm::StringRef Element =
      Case.Outcome.empty() ? "system-out" : Case.Outcome;
  Out << ">\n      <" << Element
      << (Case.Outcome.empty() ? "" : attribute("message", Case.Message)) << '>'
      << escaped(Case.Body) << "</" << Element << ">\n    </testcase>\n";
}

} // namespace

void writeJUnit(const Report &Result, llvm::raw_ostream &Out) {
  const std::vector<std::string> UnitNames = namesOf(Result.Units);
  std::vector<TestCase> Cases;
  for (const Finding &Found : Result.Findings)
    if (Found.Status != FindingStatus::Known)
      Cases.push_back(caseOf(Found, Result, UnitNames));
  for (const Notice &Item : noticesOf(Result))
    Cases.push_back(caseOf(Item));
  const std::string Summary = summaryOf(Result);
  Cases.push_back({.Class = "scan",
                   .Name = "the scan is complete",
                   .Outcome = Result.count(UnitState::Failed) != 0
                                  ? llvm::StringRef(Error)
                                  : "",
                   .Message = Summary,
                   .Body = Summary});

  const auto Count = [&Cases](llvm::StringRef Outcome) {
    return llvm::utostr(std::ranges::count(Cases, Outcome, &TestCase::Outcome));
  };
  const std::string Totals = attribute("name", "odrscan") +
                             attribute("tests", llvm::utostr(Cases.size())) +
                             attribute("failures", Count(Failure)) +
                             attribute("errors", Count(Error));
  Out << "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<testsuites" << Totals
      << ">\n  <testsuite" << Totals << attribute("skipped", Count(Skipped))
      << ">\n";
  for (const TestCase &Case : Cases)
    writeCase(Case, Out);
  Out << "  </testsuite>\n</testsuites>\n";
}

} // namespace odrscan

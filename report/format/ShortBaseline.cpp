//===--- ShortBaseline.cpp - A baseline to commit -------------------------===//
// It has a line for each entity and no line numbers, so that it changes little
// and its changes can be reviewed.
//===----------------------------------------------------------------------===//

#include "report/format/Formats.h"
#include "report/format/JsonParts.h"
#include "report/gate/Baseline.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FormatVariadic.h"

namespace odrscan {
namespace json = llvm::json;
namespace {

/// A finding in more is taken to be in all.
constexpr size_t MaxPrograms = 8;

std::string field(llvm::StringRef Key, const json::Value &Value) {
  return llvm::formatv("\"{0}\": {1}", Key, Value);
}

std::string listField(llvm::StringRef Key, llvm::ArrayRef<std::string> Items,
                      llvm::StringRef Indent) {
  const std::string Break = "\n" + Indent.str();
  return llvm::formatv("\"{0}\": [{1}{2}]", Key, Items.empty() ? "" : Break,
                       llvm::join(Items, "," + Break));
}

std::vector<std::string> linesOf(const json::Array &Values) {
  std::vector<std::string> Lines;
  for (const json::Value &Value : Values)
    Lines.push_back(llvm::formatv("{0}", Value));
  return Lines;
}

std::string entryOf(const Finding &Found, llvm::ArrayRef<Unit> Units) {
  const BaselineFields Known(Found, Units);
  std::vector<std::string> Named;
  for (const Subject &Each : subjectsOf(Found))
    if (Each.Part == nullptr)
      Named.push_back(Each.Entity.str());
  std::vector<std::string> Fields = {field("entity", jsonText(Found.Entity)),
                                     field("rule", nameOf(Found.Broken)),
                                     field("severity", nameOf(Found.Level)),
                                     field("id", Found.ID),
                                     field("file", jsonText(Found.At.File))};
  if (Found.Programs.size() <= MaxPrograms)
    Fields.push_back(field("programs", jsonTexts(Found.Programs)));
  Fields.push_back(field("variants", Known.variants()));
  if (!Named.empty())
    Fields.push_back(listField("affected", linesOf(jsonTexts(Named)), "    "));
  Fields.push_back(listField("folded", linesOf(Known.folded()), "    "));
  return "{" + llvm::join(Fields, ", ") + "}";
}

} // namespace

void writeShortBaseline(const Report &Result, llvm::raw_ostream &Out) {
  std::vector<std::string> Entries;
  for (const Finding &Found : Result.Findings)
    if (Found.Status != FindingStatus::Suppressed)
      Entries.push_back(entryOf(Found, Result.Units));
  llvm::sort(Entries);
  Out << '{' << field("schema", SchemaVersion) << ", "
      << field("odrscan_version", jsonText(Result.ToolVersion)) << ", "
      << field("clang_version", jsonText(Result.ClangVersion)) << ", "
      << field("excluded", jsonTexts(Result.Excluded)) << ",\n "
      << listField("findings", Entries, "  ") << "\n}\n";
}

} // namespace odrscan

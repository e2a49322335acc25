#include "report/html/Html.h"
#include "report/html/Details.h"
#include "report/html/Summary.h"
#include "report/view/Embedded.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Base64.h"
#include "llvm/Support/Compression.h"
#include "llvm/Support/SHA256.h"

namespace odrscan {
namespace {

/// The scripts share one scope. Only the last runs anything as it is read.
constexpr std::array Scripts = {
    "model",  "dom",    "state", "scan",    "filter",  "overview", "highlight",
    "source", "layout", "route", "compare", "finding", "main"};

std::string pageFile(const llvm::Twine &Name) {
  return std::string(embeddedFile(("report/html/page/" + Name).str()));
}

/// What lets a security policy allow the element that holds \p Text.
std::string permitFor(llvm::StringRef Text) {
  return "'sha256-" +
         llvm::encodeBase64(
             llvm::SHA256::hash(llvm::arrayRefFromStringRef(Text))) +
         "'";
}

void writeData(llvm::StringRef Class, const llvm::json::Value &Data,
               llvm::raw_ostream &Out) {
  std::string Text;
  llvm::raw_string_ostream Stream(Text);
  Stream.SetBuffered(); // JSON is written a character at a time.
  (Stream << Data).flush();
  llvm::SmallVector<uint8_t> Packed;
  llvm::compression::zlib::compress(llvm::arrayRefFromStringRef(Text), Packed);
  Out << R"(<script type="application/octet-stream" class=")" << Class << "\">"
      << llvm::encodeBase64(Packed) << "</script>\n";
}

} // namespace

void writeHtml(const Report &Result, const Snapshot &Index,
               const LinkModel &Links, llvm::StringRef SourceUrl,
               llvm::raw_ostream &Out) {
  const std::string Style = pageFile("report.css");
  std::string Script;
  for (const char *Name : Scripts)
    Script += pageFile(llvm::Twine(Name) + ".js");

  llvm::StringRef Skeleton = embeddedFile("report/html/page/report.html");
  auto WriteUpTo = [&](llvm::StringRef Slot) -> llvm::raw_ostream & {
    const auto [Before, After] = Skeleton.split(Slot);
    Skeleton = After;
    return Out << Before;
  };
  WriteUpTo("@STYLE_HASH@") << permitFor(Style);
  WriteUpTo("@SCRIPT_HASH@") << permitFor(Script);
  WriteUpTo("<!-- style -->") << "<style>" << Style << "</style>";
  WriteUpTo("<!-- data and script -->");

  PageData Data(SourceUrl);
  Viewer Views(Index, Links);
  const auto DetailsOf = [&](const Finding &Found) {
    return detailsOf(Found, Views.viewOf(Found), Result, Data);
  };
  for (llvm::ArrayRef Rest = Result.Findings; !Rest.empty();) {
    const llvm::ArrayRef Batch = Rest.take_front(FindingsInBatch);
    Rest = Rest.drop_front(Batch.size());
    writeData("details", arrayOf(Batch, DetailsOf), Out);
  }
  writeData("summary", summaryOf(Result, Data), Out);
  Out << "<script>" << Script << "</script>" << Skeleton;
}

} // namespace odrscan

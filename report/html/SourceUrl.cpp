#include "report/html/SourceUrl.h"
#include "report/format/Printable.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

std::string filledIn(llvm::StringRef Pattern, llvm::StringRef Path,
                     uint32_t Line) {
  std::string Url;
  while (!Pattern.empty())
    if (Pattern.consume_front("{path}")) {
      Url += Path;
    } else if (Pattern.consume_front("{line}")) {
      Url += llvm::utostr(Line);
    } else {
      Url += Pattern.front();
      Pattern = Pattern.drop_front();
    }
  return Url;
}

} // namespace

llvm::Error checkSourceUrl(llvm::StringRef Pattern) {
  const char *Problem = nullptr;
  if (!Pattern.starts_with_insensitive("https://") &&
      !Pattern.starts_with_insensitive("http://"))
    Problem = "does not start with https:// or http://";
  else if (!Pattern.contains("{path}"))
    Problem = "has no {path}";
  else if (filledIn(Pattern, "", 0).find_first_of("{}") != std::string::npos)
    Problem = "has a placeholder other than {path} and {line}";
  if (Problem == nullptr || Pattern.empty())
    return llvm::Error::success();
  return llvm::createStringError(
      "the source URL '" + printable(Pattern) + "' " + Problem +
      "\n  help: write it like "
      "'https://example.org/team/repo/blob/main/{path}#L{line}'");
}

std::string sourceUrlOf(llvm::StringRef Pattern, const Place &At) {
  if (Pattern.empty() || At.Line == 0 || At.File.empty() ||
      At.File.starts_with("/"))
    return "";
  std::string Path;
  for (const char C : At.File)
    if (llvm::isAlnum(C) || llvm::StringRef("/-._~").contains(C))
      Path += C;
    else
      Path += "%" + llvm::toHex(llvm::StringRef(&C, 1));
  return filledIn(Pattern, Path, At.Line);
}

} // namespace odrscan

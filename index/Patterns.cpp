#include "index/Patterns.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SmallString.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"
#include <algorithm>
#include <fnmatch.h>

namespace odrscan {
namespace {

constexpr size_t MaxChoices = 13;

/// Each one doubles the patterns to try.
constexpr unsigned MostOptionalFolders = 8;

/// Tries \p Done followed by \p Rest, in which "**/" stands for no folder too.
bool matchesWildcards(const std::string &Path, const std::string &Done,
                      llvm::StringRef Rest, unsigned Optional) {
  const auto [Before, After] = Rest.split("**/");
  if (After.empty() || Optional == 0)
    return fnmatch((Done + Rest).str().c_str(), Path.c_str(),
                   FNM_LEADING_DIR) == 0;
  const std::string Start = Done + Before.str();
  return matchesWildcards(Path, Start + "*/", After, Optional - 1) ||
         matchesWildcards(Path, Start, After, Optional - 1);
}

bool matchesPath(llvm::StringRef Path, llvm::StringRef Written) {
  if (Path.starts_with("/") != Written.starts_with("/"))
    return false;
  llvm::SmallString<64> Pattern = Written;
  llvm::sys::path::remove_dots(Pattern, /*remove_dot_dot=*/true);
  // A name that holds brackets also stands for itself.
  llvm::StringRef Rest = Path;
  if (Pattern.empty() || Pattern == "/" ||
      (Rest.consume_front(Pattern) && (Rest.empty() || Rest.front() == '/')))
    return true;
  return matchesWildcards(Path.str(), "", Pattern, MostOptionalFolders);
}

} // namespace

bool liesUnder(llvm::StringRef Path, llvm::ArrayRef<std::string> Patterns) {
  return llvm::any_of(Patterns, [Path](const std::string &Pattern) {
    return matchesPath(Path, Pattern);
  });
}

std::string suggestionFor(llvm::StringRef Word,
                          llvm::ArrayRef<llvm::StringRef> Choices) {
  if (Choices.empty())
    return "there is none to choose from";
  const auto Distance = [Word](llvm::StringRef Choice) {
    return Choice.edit_distance_insensitive(Word);
  };
  const llvm::StringRef Nearest = std::ranges::min(Choices, {}, Distance);
  if (Distance(Nearest) <= std::max<size_t>(2, Word.size() / 3) ||
      Choices.size() > MaxChoices || Choices.size() == 1)
    return "did you mean '" + Nearest.str() + "'?";
  return "expected '" + llvm::join(Choices.drop_back(), "', '") + "' or '" +
         Choices.back().str() + "'";
}

} // namespace odrscan

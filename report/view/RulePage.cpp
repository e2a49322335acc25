#include "report/view/RulePage.h"
#include "report/view/Embedded.h"
#include <algorithm>

namespace odrscan {

llvm::StringRef pageOf(Rule Broken) {
  return embeddedFile("docs/rules/" + nameOf(Broken).str() + ".md");
}

std::string summaryOf(Rule Broken) {
  const llvm::StringRef BelowTitle = pageOf(Broken).split("\n\n").second;
  std::string Summary = BelowTitle.split("\n\n").first.str();
  std::ranges::replace(Summary, '\n', ' ');
  return Summary;
}

} // namespace odrscan

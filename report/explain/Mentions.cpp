#include "report/explain/Mentions.h"
#include "report/explain/Names.h"
#include "report/view/Viewer.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"

namespace odrscan {
namespace {

llvm::StringRef scopeOf(llvm::StringRef Outline) {
  return Outline.contains("::") ? Outline.rsplit("::").first : "";
}

std::vector<const Finding *> inOrder(std::vector<const Finding *> Found) {
  llvm::sort(Found);
  Found.erase(llvm::unique(Found), Found.end());
  return Found;
}

} // namespace

Mentions::Mentions(llvm::ArrayRef<Finding> Findings) {
  for (const Finding &Found : Findings) {
    ByKey.emplace(keyOf(Found), &Found);
    for (const std::string &Name : llvm::concat<const std::string>(
             llvm::ArrayRef(Found.Entity), Found.Affected)) {
      const std::string Outline = NameQuery::outlineOf(Name);
      ByName[Name].push_back(&Found);
      ByOutline[Outline].push_back(&Found);
      ByScope[scopeOf(Outline)].push_back(&Found);
    }
  }
}

std::vector<const Finding *> Mentions::of(const Match &Named) const {
  std::vector<const Finding *> Found = ByName.lookup(Named.Name);
  llvm::append_range(Found, ByName.lookup(llvm::demangle(Named.Symbol)));
  llvm::append_range(Found, llvm::make_second_range(llvm::make_range(
                                ByKey.equal_range(Named.Key))));
  return inOrder(std::move(Found));
}

std::vector<const Finding *> Mentions::near(const Match &Named) const {
  const std::string Outline = NameQuery::outlineOf(Named.Name);
  std::vector<const Finding *> Found = ByOutline.lookup(Outline);
  llvm::append_range(Found, ByOutline.lookup(scopeOf(Outline)));
  llvm::append_range(Found, ByScope.lookup(Outline));
  return inOrder(std::move(Found));
}

} // namespace odrscan

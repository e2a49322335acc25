//===--- PageData.h - What the parts of the page's data share ---*- C++ -*-===//
// page/model.js describes the data. Thousands of findings may have the same
// long list of units or programs, so they refer to such lists by number.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_HTML_PAGEDATA_H
#define ODRSCAN_REPORT_HTML_PAGEDATA_H

#include "index/Place.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace odrscan {

constexpr size_t FindingsInBatch = 50;

/// \p Bytes as printable() shows them, which is always UTF-8.
std::string shown(llvm::StringRef Bytes);

llvm::json::Array arrayOf(const auto &Items, auto Convert) {
  llvm::json::Array Result;
  // To grow, it would copy each value with all that it holds.
  Result.reserve(std::size(Items));
  for (const auto &Item : Items)
    Result.push_back(Convert(Item));
  return Result;
}

/// Numbers each distinct list once.
template <typename T> class ListTable {
public:
  size_t numberOf(const std::vector<T> &List) {
    const auto [Entry, IsNew] = Numbers.try_emplace(List, Lists.size());
    if (IsNew)
      Lists.push_back(Entry->first);
    return Entry->second;
  }

  llvm::ArrayRef<llvm::ArrayRef<T>> lists() const { return Lists; }

private:
  std::map<std::vector<T>, size_t> Numbers;
  std::vector<llvm::ArrayRef<T>> Lists;
};

class PageData {
public:
  explicit PageData(llvm::StringRef SourceUrl) : SourceUrl(SourceUrl) {}

  /// Null for a blank place.
  llvm::json::Value place(const Place &At) const;

  ListTable<uint32_t> UnitLists;
  ListTable<std::string> ProgramLists;

private:
  llvm::StringRef SourceUrl;
};

} // namespace odrscan

#endif

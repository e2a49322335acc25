//===--- Mentions.h - The findings that bear on a name ----------*- C++ -*-===//
// A finding is headed by one entity, and the user may ask for any that it
// touches. So findings are indexed by key, by name and by scope.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_EXPLAIN_MENTIONS_H
#define ODRSCAN_REPORT_EXPLAIN_MENTIONS_H

#include "report/explain/Search.h"
#include "llvm/ADT/StringMap.h"
#include <map>

namespace odrscan {

/// Each answer is in the order of the report.
class Mentions {
public:
  explicit Mentions(llvm::ArrayRef<Finding> Findings);

  /// The findings that are about \p Named, or that it is affected by.
  std::vector<const Finding *> of(const Match &Named) const;

  /// Those on its instances and overloads, on what holds it, and on what it
  /// holds.
  std::vector<const Finding *> near(const Match &Named) const;

private:
  std::multimap<Hash, const Finding *> ByKey;
  llvm::StringMap<std::vector<const Finding *>> ByName;
  llvm::StringMap<std::vector<const Finding *>> ByOutline;
  /// By the outline of the scope that holds the name.
  llvm::StringMap<std::vector<const Finding *>> ByScope;
};

} // namespace odrscan

#endif

//===--- Search.h - What a query means --------------------------*- C++ -*-===//
// Names come from definitions, from evidence, which alone names instances, from
// symbols and from findings.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_EXPLAIN_SEARCH_H
#define ODRSCAN_REPORT_EXPLAIN_SEARCH_H

#include "report/Report.h"
#include <string>
#include <vector>

namespace odrscan {

/// An entity or a symbol that the database knows by name.
struct Match {
  Hash Key = 0; ///< 0 if only a finding names it.
  std::string Name;
  std::string Symbol; ///< Empty if it has none, or only its key is recorded.
};

class Search {
public:
  Search(const Snapshot &Index, const Report &Result);

  /// Those that fit \p Query best, by name.
  std::vector<Match> find(llvm::StringRef Query) const;

  /// A few names and rules that are close to \p Query, the closest first.
  std::vector<std::string> suggest(llvm::StringRef Query) const;

private:
  const Snapshot &Index;
  std::vector<Match> Candidates; ///< Sorted by name.
};

} // namespace odrscan

#endif

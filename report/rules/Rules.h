//===--- Rules.h - The rules, in their two families -------------*- C++ -*-===//
// One family compares the copies of a definition, and the other follows symbols
// through the links. Both read the index alone, so the evidence that they need
// is asked for beforehand.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_RULES_H
#define ODRSCAN_REPORT_RULES_RULES_H

#include "index/Snapshot.h"
#include "report/Finding.h"
#include "report/link/LinkModel.h"
#include <vector>

namespace odrscan {

/// The evidence that the rules need and \p Index still lacks, from as
/// few units as cover it.
std::vector<EvidenceRequest> missingEvidence(const Snapshot &Index,
                                             const LinkModel &Links);

/// The rules that compare the copies of a shared definition.
std::vector<Finding> compareDefinitions(const Snapshot &Index,
                                        const LinkModel &Links);

/// The rules about how symbols resolve.
std::vector<Finding> checkSymbols(const Snapshot &Index,
                                  const LinkModel &Links);

} // namespace odrscan

#endif

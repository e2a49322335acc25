//===--- Disputes.h - The variants that meet --------------------*- C++ -*-===//
// Thousands of units may define one entity, nearly always alike. A dispute is
// one set of its variants with all the programs in which they meet, and one
// unit speaks for each variant.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_DISPUTES_H
#define ODRSCAN_REPORT_COMPARE_DISPUTES_H

#include "index/Snapshot.h"
#include "report/link/LinkModel.h"
#include <map>
#include <set>

namespace odrscan {

/// A variant, as far as it takes part in a dispute.
struct Party {
  std::vector<UnitID> Units; ///< Sorted.
  UnitID Witness = 0;        ///< The one whose evidence is compared.
};

/// What the link of one program makes of a dispute.
struct Outcome {
  std::string Program;
  std::optional<size_t> Kept; ///< A position among the parties.
  std::string KeptReason;
  bool Predicted = false;
};

struct Dispute {
  Hash Key = 0;
  std::vector<Party> Parties;    ///< Ordered by first unit.
  std::vector<Outcome> Outcomes; ///< One for each program, sorted.
  std::string Doubt;             ///< Why they might not meet.
  bool Used = false;
  /// If the entity has internal linkage, the shared definitions that refer to
  /// it. Then one party is enough.
  std::vector<Hash> Referrers;
};

using KeySets = std::map<Hash, std::set<Hash>>;

/// The keys of their instances, by the key of the template.
KeySets instancesOfDisputedTemplates(const Snapshot &Index);

/// Witnesses are chosen so that few units need a second parse, and without a
/// look at the evidence, so that the findings do not depend on earlier runs.
std::vector<Dispute> findDisputes(const Snapshot &Index,
                                  const LinkModel &Links);

} // namespace odrscan

#endif

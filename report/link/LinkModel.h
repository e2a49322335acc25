//===--- LinkModel.h - Which units meet, and which copy wins ----*- C++ -*-===//
// The One Definition Rule holds for one program. Replaying each link from the
// recorded symbols tells which units are in one, with nothing built.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_LINKMODEL_H
#define ODRSCAN_REPORT_LINK_LINKMODEL_H

#include "index/Snapshot.h"
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace odrscan {
namespace linking {
class Product;
class TypeGraph;
} // namespace linking

/// Units of one program whose copies of an entity are the same entity.
struct Meeting {
  std::string Program;       ///< "app"
  std::vector<UnitID> Units; ///< Two or more, sorted.
  /// Set if they do not surely meet, which makes a finding a warning at most:
  /// "no link pulls old.o out of libzip.a".
  std::string Doubt;
  /// The unit whose copy runs, if the entity has a symbol and that is known.
  std::optional<UnitID> Kept;
  uint32_t KeptIn = 0; ///< The module whose copy of Kept runs.
  /// "net.o comes before main.o in the link of 'app'", or why none is known.
  std::string KeptReason;
  /// Whether an optimizing unit might emit no copy and so change Kept.
  bool Predicted = false;
};

/// Something that the scan could not compare.
struct Gap {
  std::string Kind; ///< "prebuilt-library", "unloaded-library", "link", ...
  std::string Name;
  std::string Reason;

  static auto fields(auto &G) { return std::tie(G.Kind, G.Name, G.Reason); }
};

class LinkModel {
public:
  /// Refers to the units, contents and links of \p Index, which must not
  /// change.
  explicit LinkModel(const Snapshot &Index);
  ~LinkModel();

  /// Whether programs were inferred from each main, for lack of link commands.
  bool inferred() const;

  std::vector<Gap> gaps() const;

  /// Where the copies of \p Key in \p Holders, which is sorted, meet. A program
  /// has several meetings if its modules keep the entity private. A meeting
  /// with a doubt may repeat the units of a sure one.
  std::vector<Meeting> meetings(Hash Key, llvm::ArrayRef<UnitID> Holders) const;

  const linking::Product &product() const { return *Whole; }

  /// Built on first use: most builds have no type to follow between modules.
  const linking::TypeGraph &types() const;

private:
  std::unique_ptr<linking::Product> Whole;
  mutable std::unique_ptr<linking::TypeGraph> Types;
};

} // namespace odrscan

#endif

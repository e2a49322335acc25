//===--- Copies.h - One unit's copy, with its evidence ----------*- C++ -*-===//
// A comparison needs a definition, its place and its evidence together, and the
// index keeps them apart. A unit's view is built once, for all its copies.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_COPIES_H
#define ODRSCAN_REPORT_COMPARE_COPIES_H

#include "index/Snapshot.h"
#include "report/compare/UnitView.h"
#include <array>
#include <map>

namespace odrscan {

struct Copy {
  UnitID From = 0;
  const Definition *Def = nullptr;
  Place At;
  /// Both are null if no lone parse gave evidence.
  const Evidence *Account = nullptr;
  const UnitView *View = nullptr;

  bool isInstance() const { return Def != nullptr && Def->Pattern != 0; }
  bool isType() const {
    return Def->Kind == EntityKind::Class || Def->Kind == EntityKind::Enum;
  }
};

/// Something of each of the two copies that are compared.
template <typename T> using Both = std::array<T, 2>;

constexpr Both<size_t> BothSides = {0, 1};

class CopyFinder {
public:
  explicit CopyFinder(const Snapshot &Index) : Index(Index) {}

  const Snapshot &index() const { return Index; }

  /// Its definition is null if unit \p ID only declares it.
  Copy find(UnitID ID, Hash Key);

  /// For an instance without evidence, the name of its template.
  std::string nameOf(const Copy &Own) const;

private:
  const Snapshot &Index;
  std::map<UnitID, UnitView> Views;
};

} // namespace odrscan

#endif

//===--- Routes.h - How units reach a program -------------------*- C++ -*-===//
// A unit's object goes into a module, alone or through an archive, and the
// module into a program. Thousands of units may go one way, so a route counts
// them and names a few.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_ROUTES_H
#define ODRSCAN_REPORT_VIEW_ROUTES_H

#include "report/link/LinkModel.h"
#include "report/view/View.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/StringMap.h"
#include <map>
#include <set>

namespace odrscan {

class RouteFinder {
public:
  explicit RouteFinder(const LinkModel &Links);

  std::vector<Route> routesOf(const Finding &Found) const;

  /// For an entity whose variants are \p Sides.
  std::vector<Route> routesOf(Hash Key, llvm::ArrayRef<Side> Sides) const;

  /// The programs that hold any of \p Units. Sorted.
  std::vector<std::string> programsOf(llvm::ArrayRef<UnitID> Units) const;

  /// Those of \p Key, if it is a template with several variants.
  std::vector<Hash> instancesOf(Hash Key) const;

private:
  /// What the link of one program makes of the units' copies.
  struct Ruling {
    std::set<std::pair<UnitID, uint32_t>> Kept; ///< Each in one module.
    std::map<UnitID, Passage::Fate> Losers;
    std::string Reason;
    bool Mixed = false;

    /// Takes in the ruling on another instance of the same template.
    void add(const Ruling &Other);
  };
  using Rulings = llvm::StringMap<Ruling>;

  Rulings rulingsOnSymbol(Hash Key, const std::map<UnitID, uint32_t> &SideOf,
                          bool Substantial) const;
  Rulings rulingsOn(Hash Key, llvm::ArrayRef<Side> Sides,
                    bool Substantial) const;
  std::vector<Route> routesIn(llvm::ArrayRef<std::string> Programs,
                              llvm::ArrayRef<Side> Sides,
                              const Rulings &Decided) const;

  const LinkModel &Links;
  llvm::StringMap<uint32_t> ProgramIDs;
  /// The functions and variables that are made from each disputed template.
  std::map<Hash, std::set<Hash>> Instances;
};

} // namespace odrscan

#endif

//===--- Viewer.h - Views of findings and entities --------------*- C++ -*-===//
// A view shows what the records hold: everything for a variant with evidence,
// and the lines around its place for any other.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_VIEWER_H
#define ODRSCAN_REPORT_VIEW_VIEWER_H

#include "report/link/LinkModel.h"
#include "report/view/Routes.h"
#include "report/view/SourceLines.h"
#include "report/view/View.h"

namespace odrscan {

class Viewer {
public:
  Viewer(const Snapshot &Index, const LinkModel &Links)
      : Copies(Index), Sources(Index), Routes(Links) {}

  View viewOf(const Finding &Found);

  /// Every variant of \p Key in the build, whether or not they meet.
  View viewOf(Hash Key);

  /// The programs that hold any of \p Units. Sorted.
  std::vector<std::string> programsOf(llvm::ArrayRef<UnitID> Units) const {
    return Routes.programsOf(Units);
  }

private:
  View compare(Hash Key, llvm::ArrayRef<Side> Sides,
               llvm::ArrayRef<Cause> Causes);
  Copy witnessOf(const Side &Shown, Hash Key);
  void showInstance(Hash Template, llvm::MutableArrayRef<VariantView> Variants);
  CauseView viewOf(const Cause &Why, llvm::ArrayRef<VariantView> Variants);

  CopyFinder Copies;
  SourceLines Sources;
  RouteFinder Routes;
};

/// The key of the entity that the sides of \p Found show.
Hash keyOf(const Finding &Found);

} // namespace odrscan

#endif

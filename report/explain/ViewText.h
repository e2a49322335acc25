//===--- ViewText.h - A view, for a terminal --------------------*- C++ -*-===//
// The view has decided what to show. This only lays it out, as the HTML report
// does in its own way.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_EXPLAIN_VIEWTEXT_H
#define ODRSCAN_REPORT_EXPLAIN_VIEWTEXT_H

#include "report/view/Viewer.h"
#include "llvm/Support/raw_ostream.h"

namespace odrscan {

class ViewWriter {
public:
  ViewWriter(const Viewer &Views, llvm::ArrayRef<Unit> Records,
             llvm::ArrayRef<std::string> UnitNames, llvm::raw_ostream &Out)
      : Views(Views), Records(Records), UnitNames(UnitNames), Out(Out) {}

  /// Each variant, then how each differs from the first, then the routes.
  void write(const View &Shown);

  /// "  units: a.cpp, b.cpp", on as many lines as it takes.
  void writeList(llvm::StringRef Label, llvm::ArrayRef<std::string> Items);
  void writeUnits(llvm::StringRef Label, llvm::ArrayRef<UnitID> Units);

private:
  void writeVariant(const VariantView &One);
  void writeContrast(const View &Shown, const Contrast &Pair);
  void writeRoute(const View &Shown, const Route &Way);

  const Viewer &Views;
  llvm::ArrayRef<Unit> Records;
  llvm::ArrayRef<std::string> UnitNames;
  llvm::raw_ostream &Out;
};

} // namespace odrscan

#endif

//===--- Gaps.h - What the scan could not compare ---------------*- C++ -*-===//
// A report that says nothing of a library has not found it clean, so each
// report lists the parts of the product that it knows too little about.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_GAPS_H
#define ODRSCAN_REPORT_LINK_GAPS_H

#include "report/link/LinkModel.h"
#include "report/link/Product.h"

namespace odrscan::linking {

/// Sorted by kind and name. Leaves out the toolchain's libraries.
std::vector<Gap> findGaps(const Product &Whole);

} // namespace odrscan::linking

#endif

//===--- Programs.h - Which modules are loaded together ---------*- C++ -*-===//
// The loader takes an executable's libraries breadth first. A plugin sees all
// that is global when it is opened, and then itself and its own libraries.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_PROGRAMS_H
#define ODRSCAN_REPORT_LINK_PROGRAMS_H

#include "report/link/Product.h"

namespace odrscan::linking {

/// A program for each module that no other module takes in or loads.
std::vector<Program> findPrograms(const Product &Whole);

} // namespace odrscan::linking

#endif

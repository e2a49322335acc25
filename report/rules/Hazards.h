//===--- Hazards.h - Copies that agree and still do harm --------*- C++ -*-===//
// Each definition here is the same in every unit. What goes wrong is how many
// copies a program gets, when they are set up, or what they were compiled for.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_HAZARDS_H
#define ODRSCAN_REPORT_RULES_HAZARDS_H

#include "report/link/LinkModel.h"
#include "report/rules/Faults.h"
#include <vector>

namespace odrscan {

/// \p Earlier holds the other rules' findings, whose faults are not repeated.
std::vector<Finding> checkHazards(const LinkModel &Links,
                                  llvm::ArrayRef<Finding> Earlier);

namespace linking {

void findSplitState(const Product &Whole, Symptoms &Out);
void findInitializationOrder(const Product &Whole, Symptoms &Out);
void findInstructionSetLeaks(const Product &Whole, Symptoms &Out);

} // namespace linking
} // namespace odrscan

#endif

//===--- Macros.h - What macros were worth in a variant ---------*- C++ -*-===//
// Each function here takes copies that have evidence, unless it says otherwise.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_MACROS_H
#define ODRSCAN_REPORT_VIEW_MACROS_H

#include "report/view/View.h"

namespace odrscan {

/// The conditions that stand in the definition or around it.
std::vector<const Condition *> conditionsOn(const Copy &Own);

bool readsAny(const Condition &Test, const UnitView &Unit,
              llvm::ArrayRef<ShownMacro> Macros);

/// Gives each variant that has evidence the macros which two definitions read
/// or \p Causes name, and on which \p Witnesses disagree.
void addMacros(llvm::MutableArrayRef<VariantView> Variants,
               llvm::ArrayRef<Copy> Witnesses, llvm::ArrayRef<Cause> Causes);

/// What each macro in \p Lines expands to, or is in a condition.
std::vector<Span> valuesIn(llvm::ArrayRef<ShownLine> Lines, const Copy &Own);

} // namespace odrscan

#endif

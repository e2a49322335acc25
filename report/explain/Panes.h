//===--- Panes.h - Two variants as columns of text --------------*- C++ -*-===//
// Both columns of a pair have the same number of rows, so that what belongs
// together stands together.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_EXPLAIN_PANES_H
#define ODRSCAN_REPORT_EXPLAIN_PANES_H

#include "report/format/Columns.h"
#include "report/view/View.h"

namespace odrscan {

/// The source of \p Two, with carets under the marks. Dropped lines have a "-"
/// after their number.
Both<Column> sourcePanes(const Both<const VariantView *> &Two,
                         const Contrast &Pair);
Column sourcePane(const VariantView &One);

/// Offsets, sizes and members. A row that differs starts with "!".
Both<Column> layoutPanes(const Both<const LayoutView *> &Two,
                         llvm::ArrayRef<Row> Rows);

/// The virtual table's slots, marked likewise.
Both<Column> slotPanes(const Both<const LayoutView *> &Two);

} // namespace odrscan

#endif

//===--- Listing.h - The lines that show a variant --------------*- C++ -*-===//
// A short definition is shown whole. Of a long one, only its ends and the lines
// near a difference are, so that a report holds little of the source.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_VIEW_LISTING_H
#define ODRSCAN_REPORT_VIEW_LISTING_H

#include "report/view/SourceLines.h"
#include "report/view/View.h"

namespace odrscan {

/// What the finding's own excerpts point at, or else the name at its place.
std::vector<Span> marksOf(const Side &Shown, SourceLines &Sources);

/// Fills in the lines of \p Shown and the values in them. Its macros are set.
void addListing(VariantView &Shown, const Copy &Own,
                llvm::ArrayRef<Place> Marks, SourceLines &Sources);

} // namespace odrscan

#endif

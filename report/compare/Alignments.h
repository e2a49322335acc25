//===--- Alignments.h - One place for each alignment ------------*- C++ -*-===//
// alignas goes before a declaration, and the attribute aligned usually after
// the name. For one variable, the two say the same.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_ALIGNMENTS_H
#define ODRSCAN_REPORT_COMPARE_ALIGNMENTS_H

#include "report/compare/Copies.h"

namespace odrscan {

/// Whether \p Word is a spelling of alignas or aligned.
bool isAlignmentWord(llvm::StringRef Word);

/// Whether \p Tokens, which are \p Own's, are one alignment and nothing else.
bool isAlignment(llvm::ArrayRef<const SeenToken *> Tokens, const Copy &Own);

/// The tokens of \p Own less its decorations. The alignment of a lone variable
/// is moved to the end of its declaration, and loses an alignof around a type.
std::vector<const SeenToken *> withAlignmentsLast(const Copy &Own);

} // namespace odrscan

#endif

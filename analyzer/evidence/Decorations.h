//===--- Decorations.h - Words that have no effect --------------*- C++ -*-===//
// Some specifiers and attributes guide only diagnostics, optimization or
// visibility. An attribute that is not known to be one of them is essential.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_DECORATIONS_H
#define ODRSCAN_ANALYZER_EVIDENCE_DECORATIONS_H

#include "index/Evidence.h"
#include "llvm/ADT/ArrayRef.h"

namespace odrscan {

/// Gives the roles Decoration and Access to the tokens that have them.
void markDecorations(llvm::MutableArrayRef<SeenToken> Tokens,
                     llvm::ArrayRef<std::string> Texts);

} // namespace odrscan

#endif

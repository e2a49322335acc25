//===--- CType.h - A type as far as C can tell ------------------*- C++ -*-===//
// C and C++ units that read one header must agree on it. So a tag counts by its
// own name alone, whether it is complete or not, and the character types that
// C++ has built in count as the integers that they are in C.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_CTYPE_H
#define ODRSCAN_ANALYZER_RECORD_CTYPE_H

#include "index/Hash.h"

namespace clang {
class ASTContext;
class QualType;
} // namespace clang

namespace odrscan {

/// Ignores qualifiers, which change no representation.
Hash hashCType(clang::QualType T, const clang::ASTContext &Context);

} // namespace odrscan

#endif

//===--- Fact.h - What a piece of a definition resolved to ------*- C++ -*-===//
// A meaning hash is the hash of a definition's facts, in order. Facts leave out
// the route by which a name was found, and whatever is the toolchain's own
// business: which of its functions is called, and what its classes are made of.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_FACT_H
#define ODRSCAN_ANALYZER_RECORD_FACT_H

#include "index/Hash.h"
#include "clang/Basic/SourceLocation.h"
#include <string>

namespace clang {
class CXXRewrittenBinaryOperator;
class NamedDecl;
} // namespace clang

namespace odrscan {

enum class FactKind : uint8_t {
  Callee,
  Variable,
  /// A data member, with its offset.
  Member,
  Type,
  Constant,
  Conversion,
  DefaultArgument,
};

struct Fact {
  FactKind Kind = FactKind::Callee;
  clang::SourceLocation At;
  /// The declaration behind it, if any: the function, variable, member,
  /// enumerator, concept or parameter, the typedef as written, or the class
  /// whose size was taken.
  const clang::NamedDecl *Target = nullptr;
  Hash Value = 0;
  /// The comparison that the compiler turned into this call, if it did.
  const clang::CXXRewrittenBinaryOperator *Rewritten = nullptr;
  std::string Text; ///< "cents(double)", "long long", "16"
};

} // namespace odrscan

#endif

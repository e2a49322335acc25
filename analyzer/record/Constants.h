//===--- Constants.h - The values that definitions use ----------*- C++ -*-===//
// An integer hashes by its number alone, so that a variable, an enumerator and
// a literal agree. Nothing here depends on where a value is stored.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_CONSTANTS_H
#define ODRSCAN_ANALYZER_RECORD_CONSTANTS_H

#include "analyzer/record/Files.h"
#include "clang/AST/Decl.h"

namespace odrscan {

struct KnownValue {
  Hash Value = 0;
  std::string Text; ///< May be shortened.
};

KnownValue valueOf(const llvm::APSInt &Number);

/// Ends in a hash of the numbers where it cannot show them all.
std::string textOf(const clang::APValue &Value, const clang::VarDecl *Holder);

class Constants {
public:
  explicit Constants(Files &Sources) : Sources(Sources) {}

  /// For a variable that is usable in constant expressions. Of the toolchain's,
  /// only numbers count.
  const KnownValue &ofVariable(const clang::VarDecl *Variable);

  /// The value of a default argument that is made of literals, and else its
  /// text: whether a name in it is constant can vary between units.
  KnownValue ofDefault(const clang::Expr *Argument,
                       clang::ASTContext &Context) const;

private:
  Files &Sources;
  llvm::DenseMap<const clang::VarDecl *, KnownValue> Known;
};

} // namespace odrscan

#endif

//===--- Names.h - Entities and types as people read them -------*- C++ -*-===//
// The text holds no path and does not depend on what else the unit declares.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_NAMES_H
#define ODRSCAN_ANALYZER_RECORD_NAMES_H

#include <string>

namespace llvm {
class APFloat;
} // namespace llvm

namespace clang {
class ASTContext;
class Expr;
class NamedDecl;
class QualType;
} // namespace clang

namespace odrscan {

/// "net::Ring<int>::capacity() const"
std::string nameOf(const clang::NamedDecl *D);
std::string nameOf(clang::QualType T, const clang::ASTContext &Context);
/// With no typedef left in it, and alike in C and C++.
std::string exactName(clang::QualType T, const clang::ASTContext &Context);
/// The expression as it was written, after macros.
std::string textOf(const clang::Expr *E, const clang::ASTContext &Context);

/// With enough digits to tell it from every other value.
std::string textOf(const llvm::APFloat &Value);

} // namespace odrscan

#endif

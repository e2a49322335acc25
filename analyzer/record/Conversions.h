//===--- Conversions.h - The conversions that can differ --------*- C++ -*-===//
// Most conversions follow from the tokens and from the facts about their
// operands. These depend on a flag, on whether a class is complete, or on which
// of the toolchain's headers a unit includes.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_CONVERSIONS_H
#define ODRSCAN_ANALYZER_RECORD_CONVERSIONS_H

#include <string>

namespace clang {
class ASTContext;
class CallExpr;
class CastExpr;
class Expr;
class FunctionDecl;
} // namespace clang

namespace odrscan {

/// "sign-extended char". Empty for a cast that does the same in every unit.
std::string effectOf(const clang::CastExpr *Cast,
                     const clang::ASTContext &Context);

/// Whether \p Function is one of the overloads of abs or div. Those of C take
/// an int, and the others are in sight only after some headers.
bool isIntegerInC(const clang::FunctionDecl *Function);

/// "double cut to int", if \p Call reaches C's abs or div for want of the
/// overload that takes its argument whole. Otherwise empty.
std::string lossIn(const clang::CallExpr *Call,
                   const clang::ASTContext &Context);

/// What a branch hint does to a value in \p Call. A template's tokens do not
/// show that: its operand may not fit a long, and its && may be overloaded.
std::string effectOfHints(const clang::CallExpr *Call,
                          const clang::ASTContext &Context);

/// Whether a conversion of \p E to long leaves its truth alone.
bool fitsLong(const clang::Expr *E, const clang::ASTContext &Context);

} // namespace odrscan

#endif

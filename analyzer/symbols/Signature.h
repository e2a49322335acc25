//===--- Signature.h - A symbol's type, as C and C++ both see it *- C++ -*-===//
// A symbol's name leaves out a variable's type, a function's result and, in C,
// its parameters. Their hashes let a link compare two declarations of it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_SIGNATURE_H
#define ODRSCAN_ANALYZER_SYMBOLS_SIGNATURE_H

#include "index/Symbol.h"

namespace clang {
class MangleContext;
class ValueDecl;
} // namespace clang

namespace odrscan::symbols {

/// Sets the Type, Parameters and TypeText of \p Result from \p D.
void describeType(const clang::ValueDecl &D, clang::MangleContext &Names,
                  Symbol &Result);

} // namespace odrscan::symbols

#endif

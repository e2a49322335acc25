//===--- Constants.h - The addresses inside constant data -------*- C++ -*-===//
// An initializer that folds leaves no code. What its text calls is not needed,
// and only the addresses in its value are.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_CONSTANTS_H
#define ODRSCAN_ANALYZER_SYMBOLS_CONSTANTS_H

#include "analyzer/symbols/Target.h"
#include "clang/AST/APValue.h"

namespace odrscan::symbols {

/// Whether \p Var is initialized without running code.
bool hasConstantValue(const clang::VarDecl &Var);

/// Whether \p Var, which is not automatic, is constructed or destroyed at run
/// time.
bool isDynamic(const clang::VarDecl &Var);

/// Whether a use of the thread-local \p Var must first see to its
/// initialization.
bool needsThreadInit(const clang::VarDecl &Var);

/// Gives \p Found the addresses in the value of \p Var, which is constant.
void visitConstant(const clang::VarDecl &Var, TargetSink Found);

/// Gives \p Found the addresses in \p Value, whose type is \p Type.
void visitValue(const clang::ASTContext &AST, const clang::APValue &Value,
                clang::QualType Type, TargetSink Found);

/// Gives \p Found the target that \p D names, if it has a fixed address.
void visitAddress(const clang::ValueDecl &D, TargetSink Found);

} // namespace odrscan::symbols

#endif

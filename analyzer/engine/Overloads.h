//===--- Overloads.h - Could a function have taken a call? ------*- C++ -*-===//
// The sharing checks must not give up on every overload of operator<<. These
// tests rule out what cannot matter, without Sema. In doubt they say that it
// can.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_OVERLOADS_H
#define ODRSCAN_ANALYZER_ENGINE_OVERLOADS_H

#include "clang/AST/DeclTemplate.h"

namespace odrscan::engine {

/// The class or enum of \p T, through one pointer or reference, or the template
/// that it is an instance of. Canonical. Null if there is none or it is open.
const clang::NamedDecl *headOf(clang::QualType T);
const clang::NamedDecl *headOf(const clang::TagDecl *Tag);

/// The namespace around \p Scope that is not inline or unnamed, or the global
/// one.
const clang::DeclContext *namespaceOf(const clang::DeclContext *Scope);

/// The type that a rival must accept without a user-defined conversion, to be
/// as good for \p Argument as the function chosen. Null if any type might be.
clang::QualType firmTypeOf(const clang::Expr *Argument);

/// Null types in \p Arguments match any parameter.
bool mayAccept(const clang::FunctionDecl *Function,
               llvm::ArrayRef<clang::QualType> Arguments);

/// Whether argument-dependent lookup looks in \p Namespace for an argument of
/// type \p T.
bool isAssociated(clang::QualType T, const clang::DeclContext *Namespace);

/// Whether a parameter's class is in the namespace of \p D, so that
/// argument-dependent lookup finds \p D for the calls that it suits.
bool isFoundByArguments(const clang::NamedDecl *D);

} // namespace odrscan::engine

#endif

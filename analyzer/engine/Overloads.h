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

/// The template at namespace scope that \p D is, is in, or is made from.
const clang::Decl *familyOf(const clang::Decl *D);

/// Where the default argument of a template's parameter is written, in this
/// declaration or an earlier one. Invalid if it has none.
clang::SourceLocation defaultOf(const clang::NamedDecl *Parameter);

/// Whether Sema makes an instance of \p Function as soon as it is used, for its
/// return type or its value.
bool isEager(const clang::FunctionDecl *Function);

bool atNamespaceScope(const clang::Decl *D);

/// Whether ordinary lookup sees the entity of \p D from \p D on.
bool isOrdinary(const clang::Decl *D);

/// The namespace around \p Scope that is not inline or unnamed, or the global
/// one.
const clang::DeclContext *namespaceOf(const clang::DeclContext *Scope);

struct CallArgument {
  /// Before any conversion. Null if it is open, or a braced list.
  clang::QualType Type;
  /// Whether a rival that needs a user-defined conversion could be as good for
  /// it as the function that was chosen.
  bool Loose = false;
};

CallArgument describeArgument(const clang::Expr *Argument);

/// For an argument that has not been converted yet, as no function is chosen.
CallArgument describeRawArgument(const clang::Expr *Argument);

/// Whether \p T is a class that has conversion functions, or may have.
bool hasConversions(clang::QualType T);

bool mayAccept(const clang::FunctionDecl *Function,
               llvm::ArrayRef<CallArgument> Arguments);
/// The same for a lookup of \p Name, where the operands of a comparison may
/// be swapped.
bool mayTake(clang::DeclarationName Name, const clang::FunctionDecl *Function,
             llvm::ArrayRef<CallArgument> Arguments);

/// Whether argument-dependent lookup looks in \p Namespace for an argument of
/// type \p T.
bool isAssociated(clang::QualType T, const clang::DeclContext *Namespace);

/// Whether a parameter's class is in the namespace of \p D, so that
/// argument-dependent lookup finds \p D for the calls that it suits.
bool isFoundByArguments(const clang::NamedDecl *D);

} // namespace odrscan::engine

#endif

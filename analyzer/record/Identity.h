//===--- Identity.h - Hashes that name an entity across units ---*- C++ -*-===//
// An identity is built like a mangled name, from scope, name, parameters and
// constraints. Unlike one, it exists for templates too, and is made from the
// remembered hashes of its parts.
//
// A type that depends on a template parameter is taken as it was written.
// Its canonical type would not do: that keeps the expressions of whichever
// equivalent type the unit happened to meet first.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_IDENTITY_H
#define ODRSCAN_ANALYZER_RECORD_IDENTITY_H

#include "index/Hash.h"
#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/DenseMap.h"

namespace odrscan {

class Identity {
public:
  explicit Identity(const clang::ASTContext &Context) : Context(Context) {}

  Hash of(const clang::Decl *D);
  Hash of(clang::QualType T);
  /// A function's parameters and qualifiers, without its name or result.
  Hash ofParameters(const clang::FunctionDecl *Function);

private:
  Hash compute(const clang::NamedDecl *D);
  Hash compute(const clang::Type *T);
  Hash ofName(const clang::NamedDecl *D);
  Hash ofFunction(const clang::FunctionDecl *Function);
  Hash ofDependent(const clang::Type *T);
  Hash ofPrototype(const clang::FunctionProtoType *Prototype);
  template <typename Partial, typename Specialization>
  Hash ofSpecialization(const clang::NamedDecl *D);
  Hash of(const clang::TemplateArgument &Argument);
  Hash of(llvm::ArrayRef<clang::TemplateArgument> Arguments);
  Hash of(const clang::TemplateParameterList *Parameters);
  Hash of(clang::TemplateName Name);
  Hash of(clang::NestedNameSpecifier Qualifier);
  Hash of(const clang::Expr *E);

  const clang::ASTContext &Context;
  llvm::DenseMap<const void *, Hash> Known;
};

} // namespace odrscan

#endif

//===--- Entities.h - Which declarations the rule applies to ----*- C++ -*-===//
// A template is represented by the declaration inside it, and a default member
// initializer by its field. Whatever is local to a function, and a type that
// has no name, is part of the entity around it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_ENTITIES_H
#define ODRSCAN_ANALYZER_RECORD_ENTITIES_H

#include "analyzer/record/TokenLog.h"
#include "index/Definition.h"
#include "llvm/ADT/SmallVector.h"

namespace clang {
class Decl;
class NamedDecl;
} // namespace clang

namespace odrscan {

/// The entity that \p D defines in the source, or null.
const clang::NamedDecl *entityDefinedBy(const clang::Decl *D);

/// Whether the compiler made \p D from a template.
bool isInstance(const clang::Decl *D);

/// The definition that instance \p D is made from, or null.
const clang::NamedDecl *patternOf(const clang::Decl *D);

/// The declaration of \p D that has its body, members or initializer, or null.
const clang::NamedDecl *definitionOf(const clang::Decl *D);

/// Whether \p D is a defaulted function that gets its body when it is first
/// used.
bool isDefinedOnUse(const clang::Decl *D);

/// Whether \p D is inside a function or a lambda.
bool isLocal(const clang::Decl *D);

/// Whether \p D is in namespace std or another of the C++ library's. For a
/// type, this says more than its location: projects declare the toolchain's
/// types too.
bool inLibraryNamespace(const clang::Decl *D);

/// Whether \p D is declared static so that it cannot stand for another unit's
/// namesake. A constant or an inline function can: it is static in one dialect
/// and inline in the next.
bool isOwnToUnit(const clang::NamedDecl *D);

EntityKind kindOf(const clang::NamedDecl *Entity);
Linkage linkageOf(const clang::NamedDecl *Entity);
/// For an entity that is no instance.
Form formOf(const clang::NamedDecl *Entity);
Visibility visibilityOf(const clang::NamedDecl *Entity);

/// The tokens of \p Entity, less what belongs to the entities \p Nested in it.
llvm::SmallVector<TokenSpan>
tokensOf(const clang::NamedDecl *Entity,
         llvm::ArrayRef<const clang::NamedDecl *> Nested, TokenLog &Log);

} // namespace odrscan

#endif

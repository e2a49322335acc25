//===--- TypeParts.h - The classes and enums that a type names --*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_RECORD_TYPEPARTS_H
#define ODRSCAN_ANALYZER_RECORD_TYPEPARTS_H

#include "clang/AST/DeclTemplate.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/Support/Allocator.h"

namespace odrscan {

using TagList = llvm::SmallVector<const clang::TagDecl *, 8>;

/// Finds the project's tags in a type: through pointers, signatures, template
/// arguments and enclosing instances. Lists hold canonical declarations.
class TypeParts {
public:
  llvm::ArrayRef<const clang::TagDecl *> of(clang::QualType T);

  void add(TagList &Tags, clang::QualType T) {
    llvm::append_range(Tags, of(T));
  }
  void add(TagList &Tags, llvm::ArrayRef<clang::TemplateArgument> Arguments);
  /// The template arguments of \p D and of the instances around it.
  void addArgumentsOf(TagList &Tags, const clang::Decl *D);

private:
  llvm::DenseMap<const clang::Type *, llvm::ArrayRef<const clang::TagDecl *>>
      Known;
  llvm::BumpPtrAllocator Storage;
};

/// Sorts \p Items and drops the repeats.
template <typename List> void makeSet(List &Items) {
  llvm::sort(Items);
  Items.erase(llvm::unique(Items), Items.end());
}

} // namespace odrscan

#endif

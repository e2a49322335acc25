//===--- Changes.h - Where a unit may change a variable ---------*- C++ -*-===//
// A use that is not plainly a read counts as a change, since whoever gets the
// address or a reference may write through it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_CHANGES_H
#define ODRSCAN_ANALYZER_EVIDENCE_CHANGES_H

#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/DenseMap.h"

namespace clang {
class ASTContext;
class Decl;
} // namespace clang

namespace odrscan {

class Files;

/// The first change to each variable of static storage, by its canonical
/// declaration. That of a local static is listed for its function.
llvm::DenseMap<const clang::Decl *, clang::SourceLocation>
findChanges(clang::ASTContext &AST, Files &Places);

} // namespace odrscan

#endif

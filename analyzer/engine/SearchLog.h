//===--- SearchLog.h - Where instances looked for functions -----*- C++ -*-===//
// A generic operator could change any instantiation over its namespace's
// classes, but few of those ever look for it. If no lookup that a piece may
// depend on could have found a function, then it does not matter which comes
// first.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_SEARCHLOG_H
#define ODRSCAN_ANALYZER_ENGINE_SEARCHLOG_H

#include "analyzer/engine/Overloads.h"
#include "analyzer/engine/Trace.h"

namespace odrscan::engine {

class SearchLog {
public:
  /// Notes an argument-dependent lookup. Later pieces may reuse its result,
  /// unless it is \p Private to \p Where.
  void add(clang::DeclarationName Name, llvm::ArrayRef<clang::Expr *> Arguments,
           PieceID Where, bool Private);

  /// Whether the instances of \p User may have looked for \p D. True for what
  /// is not found by arguments.
  bool couldFind(const clang::NamedDecl *D, PieceID User);

private:
  struct Search {
    llvm::SmallVector<CallArgument, 2> Arguments;
    PieceID Where = 0;
    bool Private = false;
  };
  /// The searches that could find one function.
  struct Matches {
    size_t Examined = 0;
    /// The first whose result may be reused.
    PieceID From = ~0U;
    llvm::SmallVector<PieceID> Private;
  };

  llvm::DenseMap<clang::DeclarationName, std::vector<Search>> Searches;
  llvm::DenseSet<Hash> Seen;
  llvm::DenseMap<const clang::NamedDecl *, Matches> Known;
};

} // namespace odrscan::engine

#endif

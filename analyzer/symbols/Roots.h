//===--- Roots.h - What a unit emits of its own accord ----------*- C++ -*-===//
// Nearly all that a unit declares is emitted only on demand, and most of that
// can be told at sight. The rest is kept and judged at the end of the unit.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_ROOTS_H
#define ODRSCAN_ANALYZER_SYMBOLS_ROOTS_H

#include "analyzer/record/Files.h"
#include "analyzer/symbols/Mangler.h"
#include "analyzer/symbols/Target.h"
#include "clang/AST/ASTContext.h"
#include <vector>

namespace odrscan::symbols {

class Roots {
public:
  explicit Roots(clang::ASTContext &AST) : AST(AST) {}

  void add(const clang::Decl *D) { Queue.push_back(D); }
  void addVTable(const clang::CXXRecordDecl *Class) { Tables.push_back(Class); }

  /// Looks through what was added, and forgets what cannot be a root.
  void digest();

  /// The roots, in an order that does not depend on the order of the headers:
  /// theirs by place, and then the main file's.
  std::vector<Target> targets(Files &Sources, Mangler &Names);
  llvm::ArrayRef<const clang::FileScopeAsmDecl *> assembly() const {
    return Assembly;
  }

private:
  void visit(const clang::Decl &D);
  bool mayBeRoot(const clang::FunctionDecl &Function) const;
  bool isRoot(const clang::ValueDecl &D) const;

  clang::ASTContext &AST;
  std::vector<const clang::Decl *> Queue;
  std::vector<const clang::ValueDecl *> Candidates;
  std::vector<const clang::CXXRecordDecl *> Tables;
  std::vector<const clang::FileScopeAsmDecl *> Assembly;
};

/// Gives \p Found each variant that a definition of \p Function has.
void visitVariants(const clang::FunctionDecl &Function, TargetSink Found);

} // namespace odrscan::symbols

#endif

//===--- OwnText.h - Walk one definition and no other -----------*- C++ -*-===//
// A class holds the bodies, initializers and nested types of its members, but
// each of them is an entity of its own.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_OWNTEXT_H
#define ODRSCAN_ANALYZER_EVIDENCE_OWNTEXT_H

#include "clang/AST/DynamicRecursiveASTVisitor.h"
#include "llvm/ADT/DenseSet.h"

namespace odrscan {

/// The class, function, variable or alias that \p D is or is the template of.
const clang::NamedDecl &templatedDecl(const clang::NamedDecl &D);

class OwnTextVisitor : public clang::ConstDynamicRecursiveASTVisitor {
public:
  OwnTextVisitor();

  /// Visits \p Definition, which may be a template or an instance.
  void walk(const clang::NamedDecl &Definition);
  /// Keeps the walk out of \p Part.
  void skip(const clang::Stmt *Part) { Skipped.insert(Part); }

  bool TraverseStmt(const clang::Stmt *S) override;

private:
  void walkClass(const clang::CXXRecordDecl &Class);
  void walkMember(const clang::Decl &Member);

  llvm::DenseSet<const clang::Stmt *> Skipped;
};

} // namespace odrscan

#endif

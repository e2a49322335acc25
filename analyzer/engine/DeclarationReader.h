//===--- DeclarationReader.h - Find what text declares ----------*- C++ -*-===//
// Tells the checks on names and on instances of each declaration at namespace
// scope, and hands those that may have moved to the NameReader.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_DECLARATIONREADER_H
#define ODRSCAN_ANALYZER_ENGINE_DECLARATIONREADER_H

#include "analyzer/engine/NameReader.h"

namespace odrscan::engine {

class DeclarationReader {
public:
  explicit DeclarationReader(const Checks &To) : To(To) {}

  /// Reads the declarations that were parsed since the last call. Of text that
  /// is \p Settled, only what it declares matters, unless there are extras.
  void readText(bool Settled);

private:
  /// For a class template: the pieces that instantiate all its members, and
  /// those that define a member outside it.
  struct Instantiation {
    llvm::SmallVector<PieceID, 2> Requests;
    llvm::SmallVector<PieceID, 2> Members;
  };

  void read(const clang::Decl *D, bool Settled);
  void readNamed(const clang::NamedDecl *D, PieceID Where, bool ByProject);
  void readShared(const clang::NamedDecl *D, PieceID Where);
  void readRedeclaration(const clang::NamedDecl *D, PieceID Where);
  void readMemberOrRequest(const clang::NamedDecl *D, PieceID Where);

  Checks To;
  const clang::Decl *Last = nullptr;
  llvm::DenseMap<const clang::Decl *, Instantiation> Templates;
};

} // namespace odrscan::engine

#endif

//===--- NeedList.h - The definitions that one depends on -------*- C++ -*-===//
// Clang instantiates much in passing, and not the same in every unit. So an
// instance is listed only where the language requires it to be instantiated.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_NEEDLIST_H
#define ODRSCAN_ANALYZER_RECORD_NEEDLIST_H

#include "analyzer/record/Meaning.h"
#include "llvm/Support/SaveAndRestore.h"

namespace odrscan {

class NeedList {
public:
  /// Fills in the references and the internals of \p Result.
  NeedList(const clang::ASTContext &Context, Files &Sources,
           const clang::NamedDecl *Entity, Meaning &Result);

  /// While the result lives, the text does not run as it stands: it is a
  /// template, a default argument or an unevaluated operand.
  [[nodiscard]] llvm::SaveAndRestore<bool> suspend(bool Condition = true) {
    return {Dormant, Dormant || Condition};
  }

  void refer(const clang::NamedDecl *D);
  void needComplete(clang::QualType T);
  void needComplete(const clang::RecordDecl *Record);
  /// For a function or variable that the text names.
  void need(const clang::ValueDecl *D, clang::NonOdrUseReason Reason);

private:
  bool addIfInternal(const clang::NamedDecl *D);

  const clang::ASTContext &Context;
  Files &Sources;
  Meaning &Result;
  /// A default member initializer is dormant, yet uses what it names.
  bool IsInitializer;
  bool Dormant;
};

} // namespace odrscan

#endif

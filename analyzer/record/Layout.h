//===--- Layout.h - How a type lies in memory -------------------*- C++ -*-===//
// A struct that C and C++ both read has one layout hash in both, so the types
// of its members count only as far as C can tell them apart. Of a class of the
// toolchain, only the size and alignment count.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_LAYOUT_H
#define ODRSCAN_ANALYZER_RECORD_LAYOUT_H

#include "analyzer/record/Files.h"
#include "analyzer/record/Identity.h"

namespace odrscan {

class Layouts {
public:
  Layouts(const clang::ASTContext &Context, Files &Sources, Identity &Names)
      : Context(Context), Sources(Sources), Names(Names) {}

  /// \p Definition is complete and depends on no template parameter.
  Hash of(const clang::TagDecl *Definition);

private:
  Hash ofEnum(const clang::EnumDecl *Enum);
  Hash ofRecord(const clang::RecordDecl *Record);
  Hash ofBases(const clang::CXXRecordDecl *Class);
  Hash ofVirtuals(const clang::CXXRecordDecl *Class);
  Hash ofMember(clang::QualType T);

  const clang::ASTContext &Context;
  Files &Sources;
  Identity &Names;
  llvm::DenseMap<const clang::TagDecl *, Hash> Known;
};

} // namespace odrscan

#endif

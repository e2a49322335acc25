//===--- NameReader.h - Find what text declares and looks up ----*- C++ -*-===//
// Walks the AST on behalf of the checks on names and on instances.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_NAMEREADER_H
#define ODRSCAN_ANALYZER_ENGINE_NAMEREADER_H

#include "analyzer/engine/InstanceCheck.h"
#include "analyzer/engine/NameCheck.h"

namespace odrscan::engine {

class NameReader {
public:
  NameReader(const clang::ASTContext &Context, const Trace &Read,
             NameCheck &Names, InstanceCheck &Instances)
      : Context(Context), Read(Read), Names(Names), Instances(Instances) {}

  /// Reads the declarations that were parsed since the last call. Of text that
  /// is \p Settled, only what it declares matters.
  void readText(bool Settled);

  /// Reads the calls and conversions that were left open in the template of
  /// \p Instance.
  void readInstance(const clang::NamedDecl *Instance);

private:
  class Walk;

  void readDeclaration(const clang::Decl *D, bool Settled);

  const clang::ASTContext &Context;
  const Trace &Read;
  NameCheck &Names;
  InstanceCheck &Instances;
  const clang::Decl *Last = nullptr;
};

} // namespace odrscan::engine

#endif

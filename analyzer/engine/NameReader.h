//===--- NameReader.h - Find what text looks up -----------------*- C++ -*-===//
// Walks the AST on behalf of the checks on names and on instances.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_NAMEREADER_H
#define ODRSCAN_ANALYZER_ENGINE_NAMEREADER_H

#include "analyzer/engine/ExtraCheck.h"
#include "analyzer/engine/InstanceCheck.h"
#include "analyzer/engine/NameCheck.h"

namespace odrscan::engine {

/// The checks of one parse.
struct Checks {
  const clang::ASTContext &Context;
  const Trace &Read;
  NameCheck &Names;
  InstanceCheck &Instances;
  ExtraCheck &Extras;
};

/// Reads the text of \p D, a declaration at namespace scope.
void readNames(const Checks &To, const clang::Decl *D);

/// Reads the calls and conversions that the template of \p Instance left open.
void readInstance(const Checks &To, const clang::NamedDecl *Instance);

} // namespace odrscan::engine

#endif

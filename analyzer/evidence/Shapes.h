//===--- Shapes.h - The members and layout of a type ------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_SHAPES_H
#define ODRSCAN_ANALYZER_EVIDENCE_SHAPES_H

#include "index/Evidence.h"

namespace clang {
class ASTContext;
class QualType;
class TagDecl;
} // namespace clang

namespace odrscan {

class PreprocessorLog;

/// \p Type without typedefs and with its inline namespaces, so that two types
/// read alike only if they are the same.
std::string exactName(clang::QualType Type, const clang::ASTContext &AST);

Shape shapeOf(const clang::TagDecl &Type, PreprocessorLog &Log);

} // namespace odrscan

#endif

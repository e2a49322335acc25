//===--- Shapes.h - The members and layout of a type ------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_SHAPES_H
#define ODRSCAN_ANALYZER_EVIDENCE_SHAPES_H

#include "index/Evidence.h"

namespace clang {
class TagDecl;
} // namespace clang

namespace odrscan {

class PreprocessorLog;

Shape shapeOf(const clang::TagDecl &Type, PreprocessorLog &Log);

} // namespace odrscan

#endif

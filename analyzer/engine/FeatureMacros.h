//===--- FeatureMacros.h - A unit's choice of C library ---------*- C++ -*-===//
// A source that opens with "#define _GNU_SOURCE" would keep nearly every header
// of the toolchain behind itself. Such a macro is shared as a -D is, and taken
// back before the unit's own text.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_FEATUREMACROS_H
#define ODRSCAN_ANALYZER_ENGINE_FEATUREMACROS_H

#include "analyzer/engine/Trace.h"

namespace odrscan::engine {

/// Adds to \p Start the macros that <features.h> tests, and that text outside
/// the \p Guarded files defines before any header of the toolchain. Nothing
/// else may define or undefine them. Returns their names.
llvm::DenseSet<Hash> liftFeatureMacros(const Trace &Read,
                                       const clang::Preprocessor &PP,
                                       const llvm::DenseSet<FileKey> &Guarded,
                                       Prologue &Start);

} // namespace odrscan::engine

#endif

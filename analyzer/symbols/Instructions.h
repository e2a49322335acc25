//===--- Instructions.h - The instruction sets of a unit --------*- C++ -*-===//
// Two copies of an inline function may mean the same and still not run on the
// same processors.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_INSTRUCTIONS_H
#define ODRSCAN_ANALYZER_SYMBOLS_INSTRUCTIONS_H

#include "analyzer/symbols/Closure.h"
#include "analyzer/symbols/Describer.h"
#include "analyzer/symbols/TargetPragmas.h"

namespace odrscan::symbols {

/// Fills in the Instructions and Code of \p Table.
void recordInstructions(const clang::ASTContext &AST, const Closure &Code,
                        const TargetPragmas &Pragmas, Files &Sources,
                        Describer &Describe, SymbolTable &Table);

} // namespace odrscan::symbols

#endif

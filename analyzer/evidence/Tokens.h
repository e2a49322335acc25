//===--- Tokens.h - Give each token its role --------------------*- C++ -*-===//
// Two copies do the same if their essential tokens agree. Deciding which those
// are takes the AST and the macro expansions, so it is done here, and the
// report only compares.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_TOKENS_H
#define ODRSCAN_ANALYZER_EVIDENCE_TOKENS_H

#include "index/Evidence.h"
#include "clang/Basic/SourceLocation.h"
#include "llvm/ADT/ArrayRef.h"

namespace clang {
class NamedDecl;
} // namespace clang

namespace odrscan {

class PreprocessorLog;
struct Anatomy;

/// Whether the token at \p At comes from __FILE__ or its like.
bool isSourcePosition(clang::SourceLocation At, PreprocessorLog &Log);

std::vector<SeenToken> readTokens(const clang::NamedDecl &Definition,
                                  llvm::ArrayRef<clang::SourceLocation> Parsed,
                                  const Anatomy &Parts, PreprocessorLog &Log);

} // namespace odrscan

#endif

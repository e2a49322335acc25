//===--- Embeds.h - What an #embed puts into a definition -------*- C++ -*-===//
// Clang hands an #embed's bytes and parameters to the parser unseen by any
// watcher of tokens. One token at the directive's "#" stands for them all.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_RECORD_EMBEDS_H
#define ODRSCAN_ANALYZER_RECORD_EMBEDS_H

#include "clang/Lex/PPCallbacks.h"
#include <string>

namespace clang {
class Preprocessor;
} // namespace clang

namespace odrscan {

/// The text of that token: "5 bytes with the hash 9555e8555c62dcfd". It does
/// not name \p File, since two files may hold the same.
std::string embeddedText(const clang::Preprocessor &PP,
                         clang::OptionalFileEntryRef File,
                         const clang::LexEmbedParametersResult &Parameters);

} // namespace odrscan

#endif

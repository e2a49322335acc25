//===--- Pack.h - Many records as one compressed blob -----------*- C++ -*-===//
// Neighbouring units name much the same symbols and headers. Compressed one by
// one, their records shrink to a half; together, to far less.
//
// A pack is the size of its content and then that content as a zstd frame, each
// as Codec.h encodes them. The content is a list of strings.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_PACK_H
#define ODRSCAN_INDEX_PACK_H

#include "index/Arena.h"
#include "llvm/ADT/StringRef.h"
#include "llvm/Support/Error.h"
#include <string>
#include <vector>

namespace odrscan {

std::string pack(const std::vector<llvm::StringRef> &Records);

/// The records of \p Pack, whose bytes it puts in \p Storage.
llvm::Expected<std::vector<llvm::StringRef>> unpack(llvm::StringRef Pack,
                                                    Arena &Storage);

} // namespace odrscan

#endif

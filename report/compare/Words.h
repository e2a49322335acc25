//===--- Words.h - Pieces of messages ---------------------------*- C++ -*-===//
// Names are quoted and lists are joined here, so that every message does it
// alike.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_WORDS_H
#define ODRSCAN_REPORT_COMPARE_WORDS_H

#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/StringExtras.h"
#include <string>

namespace odrscan {

inline std::string quote(llvm::StringRef Name) {
  return "'" + Name.str() + "'";
}

/// "a, b and c"
inline std::string listOf(llvm::ArrayRef<std::string> Items) {
  if (Items.size() < 2)
    return llvm::join(Items, "");
  return llvm::join(Items.drop_back(), ", ") + " and " + Items.back();
}

} // namespace odrscan

#endif

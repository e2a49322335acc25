//===--- InputJson.h - JSON that others wrote -------------------*- C++ -*-===//
// LLVM's parser recurses, and its values take many times the room of their
// text. So a text is measured before it is parsed, and a long list is parsed an
// entry at a time. An error holds only the reason.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_INPUTJSON_H
#define ODRSCAN_INDEX_INPUTJSON_H

#include "llvm/ADT/STLFunctionalExtras.h"
#include "llvm/Support/JSON.h"

namespace odrscan {

llvm::Expected<llvm::json::Value> parseJSON(llvm::StringRef Text);

/// Calls \p Visit with each entry of the array \p Text, until it fails.
llvm::Error
forEachEntry(llvm::StringRef Text,
             llvm::function_ref<llvm::Error(const llvm::json::Value &)> Visit);

} // namespace odrscan

#endif

//===--- SettingsTree.h - YAML with its places ------------------*- C++ -*-===//
// LLVM's YAML parser yields each node once, and its mapping layer can suggest
// nothing for a misspelt key. A small tree, in which every node knows its line,
// lets the settings be checked in plain code.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SETTINGSTREE_H
#define ODRSCAN_INDEX_SETTINGSTREE_H

#include "llvm/ADT/StringRef.h"
#include "llvm/ADT/Twine.h"
#include "llvm/Support/Error.h"
#include <cstdint>
#include <string>
#include <vector>

namespace odrscan {

/// A scalar, and where it stands.
struct SettingWord {
  std::string Text;
  uint32_t Line = 0;
  uint32_t Column = 0;
};

struct SettingNode {
  enum class Kind : uint8_t { Nothing, Scalar, List, Mapping };

  Kind Is = Kind::Nothing;
  SettingWord Key;   ///< If it is a value of a mapping.
  SettingWord Value; ///< Only a scalar has a text.
  std::vector<SettingNode> Children;
};

/// "4:5: \p Problem"
llvm::Error mistakeAt(const SettingWord &Where, const llvm::Twine &Problem);

/// The documents of \p Text. A key that stands twice in a mapping is an error.
llvm::Expected<std::vector<SettingNode>> parseYaml(llvm::StringRef Text);

} // namespace odrscan

#endif

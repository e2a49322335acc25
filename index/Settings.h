//===--- Settings.h - What .odrscan.yaml says -------------------*- C++ -*-===//
// The analyzer takes the plugins, flags and exclusions, and the report takes
// the severities and suppressions. Both parse the whole text, so that any
// mistake stops a scan before it starts.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SETTINGS_H
#define ODRSCAN_INDEX_SETTINGS_H

#include "index/Rule.h"
#include "index/SettingsTree.h"
#include "llvm/ADT/ArrayRef.h"
#include <map>
#include <string>
#include <vector>

namespace odrscan {

/// It lies in the root.
constexpr llvm::StringLiteral SettingsFile = ".odrscan.yaml";

/// Opens a comment that suppresses a definition.
constexpr llvm::StringLiteral SuppressionMarker = "odrscan-suppress";

struct PluginSetting {
  SettingWord Program;
  SettingWord Library;
  bool Global = false;
};

struct FlagChange {
  uint32_t Line = 0;
  std::vector<std::string> Paths;
  std::vector<std::string> Add;    ///< "-include ${root}/fix.h"
  std::vector<std::string> Remove; ///< "-fplugin*"
};

struct Exclusion {
  uint32_t Line = 0;
  std::vector<std::string> Paths;
  std::string Reason;
};

/// A finding must meet each list that is not empty.
struct Suppression {
  uint32_t Line = 0;
  std::vector<Rule> Rules;
  std::vector<std::string> Entities;
  std::vector<std::string> Causes;
  std::vector<std::string> Paths;
  std::string Reason;
};

struct Settings {
  std::map<Rule, Severity> Severities;
  std::vector<FlagChange> Flags;
  std::vector<Exclusion> Exclusions;
  std::vector<Suppression> Suppressions;
  std::vector<PluginSetting> Plugins;
};

/// An error starts with the file's name, a line and a column.
llvm::Expected<Settings> parseSettings(llvm::StringRef Text);

/// \p Failure, which mistakeAt made, with the file's name before it.
llvm::Error inSettingsFile(llvm::Error Failure);

} // namespace odrscan

#endif

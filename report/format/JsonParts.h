//===--- JsonParts.h - What the formats in JSON share -----------*- C++ -*-===//
// A baseline reads the same fields from the whole report and from its short
// form.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_FORMAT_JSONPARTS_H
#define ODRSCAN_REPORT_FORMAT_JSONPARTS_H

#include "report/gate/Subjects.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/Support/JSON.h"
#include <string>

namespace odrscan {

/// Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(llvm::StringRef Text);

llvm::json::Array jsonTexts(llvm::ArrayRef<std::string> Texts);

/// The values that \p One holds of the macros that cause it.
llvm::json::Object macrosOf(const Side &One);

/// The variants of a finding, each listed once.
class BaselineFields {
public:
  BaselineFields(const Finding &Whole, llvm::ArrayRef<Unit> Units);

  /// Whether \p One, a side of the finding itself, is a further variant.
  bool isVariant(const Side &One) const { return Shown.contains(&One); }

  /// Those sides, in short.
  llvm::json::Array variants() const;

  /// All other variants, by entity.
  llvm::json::Array folded() const;

private:
  llvm::json::Array inShort(std::vector<const Side *> Sides) const;

  llvm::ArrayRef<Unit> Units;
  std::vector<Subject> Subjects;
  llvm::DenseSet<const Side *> Shown;
};

} // namespace odrscan

#endif

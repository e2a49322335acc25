//===--- Absence.h - Why a symbol is undefined ------------------*- C++ -*-===//
// A linker knows only that a name is missing. The records also tell what the
// unit saw of it, what else the build defines, and how the link is put
// together.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_ABSENCE_H
#define ODRSCAN_REPORT_RULES_ABSENCE_H

#include "report/Finding.h"
#include "report/link/Product.h"
#include "report/rules/NearMiss.h"
#include <optional>
#include <string>

namespace odrscan::linking {

struct Explanation {
  std::string Note;
  std::string Help;
  /// Equal for all symbols that one repair would define. May be empty.
  std::string Fault;
  /// Where the definition that was probably meant is, if there is one.
  const Mention *Meant = nullptr;
  std::optional<Cause> Behind;
  /// Whether the build has a definition that was meant to do.
  bool IsNear = false;
  /// Whether that one has a slightly different name, which no library is likely
  /// to make up for.
  bool IsMisnamed = false;
  /// Whether a macro or a flag may explain it better.
  bool MayBeSwitched = false;
};

/// The symbol to define: for a class's table, its key function.
llvm::StringRef subjectOf(const Product &Whole, const Unresolved &Missing);

class Explainer {
public:
  explicit Explainer(const Product &Whole) : Whole(Whole) {}

  /// \p Missing is one of the undefined references of module \p In.
  Explanation explain(ModuleID In, const Unresolved &Missing);

private:
  const Product &Whole;
  std::optional<NearMisses> Similar; ///< Built on first use.
};

} // namespace odrscan::linking

#endif

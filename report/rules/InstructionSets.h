//===--- InstructionSets.h - What each copy is compiled for -----*- C++ -*-===//
// A copy has its unit's instruction sets, unless a pragma or an attribute gives
// it others. Only GCC obeys the pragma.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_INSTRUCTIONSETS_H
#define ODRSCAN_REPORT_RULES_INSTRUCTIONSETS_H

#include "index/Snapshot.h"
#include "llvm/ADT/DenseMap.h"
#include <deque>

namespace odrscan::linking {

struct CodeTarget {
  std::vector<std::string> Sets; ///< Sorted.
  /// What makes them differ from the command's, if anything does.
  const Place *ChosenAt = nullptr;
  bool ByPragma = false;
};

class InstructionSets {
public:
  explicit InstructionSets(const Snapshot &Index);

  /// Whether all merged functions of the build have the same.
  bool areUniform() const { return Uniform; }

  /// Of the copy that unit \p ID has of the function \p Key.
  const CodeTarget &of(UnitID ID, Hash Key) const {
    const CodeTarget *Own = Exceptions.lookup({ID, Key});
    return Own != nullptr ? *Own : Targets[ID];
  }

private:
  void apply(UnitID ID, const MergedCode &Entry, bool IsGCC);

  std::deque<CodeTarget> Targets; ///< That of each unit comes first.
  llvm::DenseMap<std::pair<UnitID, Hash>, const CodeTarget *> Exceptions;
  bool Uniform = true;
};

/// Whether \p Entry stands for a pragma or an attribute, and for no function.
bool isTargetMark(const MergedCode &Entry);

} // namespace odrscan::linking

#endif

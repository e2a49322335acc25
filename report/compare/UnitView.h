//===--- UnitView.h - Questions to a unit's context -------------*- C++ -*-===//
// Two units number their texts and files differently, so everything that is
// asked across them is asked by name or by content.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_UNITVIEW_H
#define ODRSCAN_REPORT_COMPARE_UNITVIEW_H

#include "index/Evidence.h"
#include "index/Place.h"
#include "llvm/ADT/ArrayRef.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SmallVector.h"
#include <limits>

namespace odrscan {

/// Comes after all that a unit reads.
constexpr Spot EndOfUnit{0, std::numeric_limits<uint32_t>::max()};

class UnitView {
public:
  UnitView(const Unit &Record, const UnitContext &Context);

  const Unit &unit() const { return Record; }
  const std::string &text(TextID ID) const { return Context.Texts[ID]; }
  const Dependency &dependency(uint32_t Position) const {
    return Context.Dependencies[Position];
  }
  llvm::ArrayRef<TextID> macrosOf(const SeenToken &Token) const {
    return Context.MacroLists[Token.Macros];
  }

  llvm::ArrayRef<EnteredFile> inclusions() const { return Context.Inclusions; }
  const EnteredFile &fileOf(Spot At) const {
    return Context.Inclusions[At.Inclusion];
  }
  /// Empty for what the command or the compiler defines.
  const std::string &pathOf(Spot At) const { return text(fileOf(At).Path); }
  Place placeOf(Spot At) const { return {pathOf(At), At.Line, 1}; }
  /// "ring.h:12"
  std::string describe(Spot At) const;
  /// Empty unless the evidence keeps that line.
  llvm::StringRef lineAt(Spot At) const;
  /// The lines that are kept of one inclusion.
  llvm::ArrayRef<SourceLine> linesOf(uint32_t Inclusion) const;
  /// Whether a condition leaves out that line of a file of the project.
  bool isDropped(Spot At) const;

  /// The line of the unit's source that leads to \p At.
  Spot inSource(Spot At) const;
  /// Whether the unit reads \p A before \p B.
  bool isBefore(Spot A, Spot B) const;
  /// The first line of each inclusion of a file with this content, in order.
  llvm::ArrayRef<Spot> inclusionsOf(Hash Content) const;
  /// Those of one inclusion, by line.
  llvm::ArrayRef<Condition> conditionsOf(uint32_t Inclusion) const;

  /// The last change to macro \p Name before \p At, or null.
  const MacroChange *macroAt(llvm::StringRef Name, Spot At) const;
  /// The first definition of macro \p Name after \p At, or null.
  const MacroChange *macroAfter(llvm::StringRef Name, Spot At) const;

private:
  using History = llvm::SmallVector<const MacroChange *, 1>;

  /// The changes to macro \p Name before \p At, and the others.
  std::array<llvm::ArrayRef<const MacroChange *>, 2>
  historyAround(llvm::StringRef Name, Spot At) const;

  const Unit &Record;
  const UnitContext &Context;
  llvm::DenseMap<llvm::StringRef, History> Histories;
  llvm::DenseMap<Hash, llvm::SmallVector<Spot, 1>> Inclusions;
};

} // namespace odrscan

#endif

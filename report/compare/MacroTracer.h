//===--- MacroTracer.h - Follow a difference to its macro -------*- C++ -*-===//
// A line that only one unit reads stands under an #if that came out
// differently. That #if read a macro which differs, whose #define may stand
// under another #if, and so on back to a command or a line that sets it.
//
// Each function returns whether it found something to blame.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_MACROTRACER_H
#define ODRSCAN_REPORT_COMPARE_MACROTRACER_H

#include "report/compare/Blame.h"
#include "report/compare/Copies.h"
#include "llvm/ADT/SetVector.h"
#include <set>

namespace odrscan {

/// How many declarations or macros a trace follows, each a level of recursion.
constexpr size_t LongestTrace = 1000;

class MacroTracer {
public:
  MacroTracer(Both<const UnitView *> Views, std::vector<Blame> &Blames)
      : Views(Views), Blames(Blames) {}

  /// Why macro \p Name differs between the two spots, if it does.
  bool traceMacro(llvm::StringRef Name, Both<Spot> At, bool ByValue = true);

  /// The same for each macro that either side names.
  bool traceMacros(Both<llvm::ArrayRef<TextID>> Names, Both<Spot> At);

  /// Why the other unit had not read the line \p At of unit \p Side when it
  /// came to \p Before, if an #if is the reason.
  bool traceBranch(size_t Side, Spot At, Spot Before);

  /// Every #if from \p Begin to \p EndLine of the first unit that the second
  /// takes the other way.
  bool traceConditionsIn(Spot Begin, uint32_t EndLine);

  /// Why a #pragma pack is in force at one of the spots only, if it is.
  bool tracePacking(Both<Spot> At);

  /// The same for #pragma ms_struct.
  bool traceBitFieldPragma(Both<Spot> At);

  /// Why unit \p Side alone has the #pragma pack at \p At in force for \p Use.
  bool tracePragma(size_t Side, Spot At, const std::string &Arguments,
                   Both<Spot> Use);

  /// Whether the spots are in different headers of one name.
  bool areInCopies(Both<Spot> At) const;

  /// If they are, lets \p Found ask for one copy of that header.
  void adviseOnCopies(Both<Spot> At, Blame &Found) const;

  /// Whether the other unit had entered the file of \p At by \p Before.
  bool hasRead(size_t Side, Spot At, Spot Before) const;

  /// Calls \p Trace, and notes that what it blames acts through \p Name.
  bool through(llvm::StringRef Name, llvm::function_ref<bool()> Trace);

  void blame(Blame Found);
  bool blame(std::optional<Blame> Found);

  Both<const Unit *> commands() const {
    return {&Views[0]->unit(), &Views[1]->unit()};
  }

private:
  llvm::SetVector<llvm::StringRef>
  namesOf(Both<llvm::ArrayRef<TextID>> Names) const;
  const Condition *opposite(size_t Side, const Condition &Test,
                            Spot Before) const;
  bool traceCondition(size_t Side, const Condition &Own,
                      const Condition &Other);
  Blame blameMacro(llvm::StringRef Name, Both<Spot> At) const;
  std::pair<size_t, const MacroChange *> loneSetter(llvm::StringRef Pragma,
                                                    Both<Spot> At) const;
  Blame blamePragma(size_t Side, Spot At, const std::string &Name,
                    const std::string &Rest) const;
  bool traceSharedPragma(size_t Side, Spot At, Both<Spot> Use);
  void adviseOnInclude(size_t Side, Spot Set, Spot Missed, Blame &Found) const;
  bool isGuardOfTwo(size_t Side, llvm::StringRef Name, Both<Spot> At) const;
  std::string describeState(size_t Side, llvm::StringRef Name, Spot At) const;

  Both<const UnitView *> Views;
  std::vector<Blame> &Blames;
  std::vector<std::string> Path;
  std::set<Both<const MacroChange *>> Followed;
};

} // namespace odrscan

#endif

//===--- DependencyTracer.h - Follow a meaning to its source ----*- C++ -*-===//
// The declarations that two copies name are paired up. One that gives the units
// different values is followed to what it names in turn, and to its macros. A
// name that binds to another declaration is followed to the reason why one
// unit did not see it.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_DEPENDENCYTRACER_H
#define ODRSCAN_REPORT_COMPARE_DEPENDENCYTRACER_H

#include "report/compare/MacroTracer.h"

namespace odrscan {

class DependencyTracer {
public:
  /// Tells whether the two units' copies of an entity are a finding already.
  using IsReported = llvm::function_ref<bool(Hash Key)>;

  /// \p Use is where each unit needs the declarations.
  DependencyTracer(Both<const UnitView *> Views, Both<Spot> Use,
                   MacroTracer &Macros, IsReported Reported)
      : Views(Views), Use(Use), Macros(Macros), Reported(Reported) {}

  /// Returns whether it blamed something or came upon a reported entity.
  bool trace(Both<llvm::ArrayRef<uint32_t>> Needs);

  /// Blames a declaration that one copy alone names, or a type that one unit
  /// alone completes. These often have no effect, so they are a last resort.
  bool traceLeftovers();

  /// Blames a type that one unit alone completes, if one of \p Facts names it.
  bool traceIncomplete(llvm::ArrayRef<llvm::StringRef> Facts);

  /// Why the other unit does not see \p What, which is declared at \p At.
  /// What a source file keeps to itself under one \p Family is one cause.
  bool traceAbsence(size_t Side, Spot At, const std::string &What,
                    const std::string &Name, const std::string &Family,
                    llvm::StringRef FurtherHelp = "");

  /// Whether a constant with internal linkage was found to differ.
  bool sawInternalConstant() const { return SawInternalConstant; }

  /// The reported entities that it came upon, but for those that a type of
  /// equal size names, as a smart pointer does.
  std::vector<Hash> parts() const;

private:
  using Pair = Both<const Dependency *>;
  using Lists = Both<std::vector<const Dependency *>>;

  bool traceAbsence(size_t Side, const Dependency &Need, bool Hides = false);
  bool traceSame(Pair Same);
  bool traceValue(Pair Same);
  bool traceText(Pair Same);
  bool traceRivals(Pair Rivals, const Lists &Unpaired);
  bool traceUsing(llvm::StringRef Name, const Lists &Unpaired);
  bool traceToolchainUsing(size_t Side, const Dependency &Need);
  bool restsOn(Pair Whole, Pair Part) const;
  bool traceCycle(size_t Side, Spot At, const std::string &What);
  bool traceCompleteness(Pair Same);
  void blameDeclaration(Pair Same);
  bool standTogether(Pair Two) const;

  Both<const UnitView *> Views;
  Both<Spot> Use;
  MacroTracer &Macros;
  IsReported Reported;
  /// Set below a declaration whose value is equal, where nothing is to blame.
  bool Quiet = false;
  bool BelowEqualType = false;
  bool SawInternalConstant = false;
  std::set<Hash> Parts;
  std::set<Hash> Mentioned; ///< Below a type of equal size.
  std::map<std::pair<Pair, bool>, bool> Visited;
  Lists Unmatched;
  /// The types that one unit alone completes, each with its distance from the
  /// definition.
  std::vector<std::pair<unsigned, Pair>> HalfComplete;
  unsigned Depth = 0;
};

} // namespace odrscan

#endif

//===--- Displacement.h - Definitions that give way to others ---*- C++ -*-===//
// A link or the loader picks one definition of a symbol and says nothing of the
// rest. Two rules judge such a pair: double-construction if both modules set up
// the variable that they have come to share, and otherwise shadowed-symbol.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_DISPLACEMENT_H
#define ODRSCAN_REPORT_RULES_DISPLACEMENT_H

#include "report/link/Circles.h"
#include "report/rules/Faults.h"

namespace odrscan::linking {

/// One of the two is a strong definition.
struct Displacement {
  SymbolID Name = 0;
  const Circle &Among;
  Seat Loser;
  /// Whether the loser's own module still uses the loser.
  bool Bypassed = false;

  bool crossesModules() const { return Among.Winner.At.In != Loser.At.In; }
  Hash identity(const Product &Whole, Rule Broken) const;
};

/// Calls \p Visit for each definition that is displaced in some program, and is
/// neither meant to be nor refused by the linker.
void forEachDisplacement(const Product &Whole,
                         llvm::function_ref<void(const Displacement &)> Visit);

/// Gives \p New its sides, the reason for the winner and any doubt.
void describeDisplacement(const Product &Whole, const Displacement &Pair,
                          Symptom &New);

/// The definition that a unit makes the symbol of \p Of from, or null.
const Definition *definitionOf(const Product &Whole, const Mention &Of);

/// Unknown if either is prebuilt.
enum class Likeness : uint8_t {
  Alike,
  Different,
  /// They read alike, but use internal entities that differ.
  DifferentBeneath,
  Unknown
};
Likeness likenessOf(const Product &Whole, const Mention &A, const Mention &B);

/// Whether the loser's module constructs the winner's object once more.
bool isConstructedTwice(const Product &Whole, const Displacement &Pair);

} // namespace odrscan::linking

#endif

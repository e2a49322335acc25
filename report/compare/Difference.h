//===--- Difference.h - How two copies differ -------------------*- C++ -*-===//
// The rules judge a difference, the causes are traced from it and the excerpts
// show it, so it is worked out once.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_COMPARE_DIFFERENCE_H
#define ODRSCAN_REPORT_COMPARE_DIFFERENCE_H

#include "report/compare/Copies.h"

namespace odrscan {

/// Items of each copy that stand where the other has others, or none.
template <typename T> struct Change {
  Both<std::vector<const T *>> Items;
  /// The first item or, if there is none, what stands in its place.
  Both<Mark> At;
};

struct Difference {
  Both<Copy> Copies;
  /// In the tokens that decide what the definition does.
  std::vector<Change<SeenToken>> Essential;
  /// In any tokens.
  std::vector<Change<SeenToken>> Literal;
  std::vector<Change<SeenFact>> Facts;
  /// In the bases, data members, enumerators and virtual functions.
  std::vector<Change<Member>> Structure;
  /// In the other members, whose order does not count.
  Change<Member> Interface;
  /// The most that an assertion does in one copy alone.
  Effect Assertions = Effect::None;

  bool hasEvidence() const {
    return Copies[0].Account != nullptr && Copies[1].Account != nullptr;
  }
  bool differsIn(Hash Definition::*Part) const {
    return Copies[0].Def->*Part != Copies[1].Def->*Part;
  }
  /// Whether a token of this role is among the literal differences.
  bool involves(TokenRole Role) const;
};

/// Without evidence, it holds the copies alone.
Difference differenceOf(const Both<Copy> &Copies);

} // namespace odrscan

#endif

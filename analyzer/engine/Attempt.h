//===--- Attempt.h - What a worker says of a parse --------------*- C++ -*-===//

#ifndef ODRSCAN_ANALYZER_ENGINE_ATTEMPT_H
#define ODRSCAN_ANALYZER_ENGINE_ATTEMPT_H

#include "analyzer/engine/Outline.h"
#include "index/Evidence.h"
#include "index/Unit.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan::engine {

/// What to do differently, when sharing might have changed a result.
struct Remedy {
  std::vector<Precedence> Order;
  /// Leave all instantiations to the end of the unit.
  bool DeferInstances = false;
  /// Share only the headers that the unit includes.
  bool NoExtras = false;

  /// Whether even the library's own instances are left to the end.
  bool defersLibrary() const { return DeferInstances && NoExtras; }

  /// Returns whether \p More says anything new.
  bool add(const Remedy &More) {
    bool IsNew = More.DeferInstances && !std::exchange(DeferInstances, true);
    IsNew |= More.NoExtras && !std::exchange(NoExtras, true);
    for (const Precedence &Pair : More.Order)
      if (!llvm::is_contained(Order, Pair)) {
        Order.push_back(Pair);
        IsNew = true;
      }
    return IsNew;
  }

  static auto fields(auto &R) {
    return std::tie(R.Order, R.DeferInstances, R.NoExtras);
  }
};

struct Attempt {
  /// Why it failed, or empty.
  std::string Failure;
  /// For a shared parse that failed. If it is empty, only a lone parse helps.
  Remedy Advice;
  UnitRecords Records;
  std::vector<std::string> Inputs; ///< Each an encoded InputFile.
  std::string Missing; ///< The header that a failed parse did not find.
  std::vector<Evidence> Evidences;

  static auto fields(auto &A) {
    return std::tie(A.Failure, A.Advice, A.Records, A.Inputs, A.Missing,
                    A.Evidences);
  }
};

} // namespace odrscan::engine

#endif

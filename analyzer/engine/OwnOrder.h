//===--- OwnOrder.h - Where each piece would have stood ---------*- C++ -*-===//
// Sharing reorders a unit's pieces. Each check knows pairs of pieces whose
// order matters, and asks here whether the unit's own order agrees. Where it
// does not, the answer is also what a better plan must respect.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_OWNORDER_H
#define ODRSCAN_ANALYZER_ENGINE_OWNORDER_H

#include "analyzer/engine/Attempt.h"
#include "analyzer/engine/Trace.h"
#include "llvm/ADT/Twine.h"

namespace odrscan::engine {

class OwnOrder {
public:
  /// To be made once all the shared pieces have been read, and have keys.
  OwnOrder(const Trace &Read, const Outline &Unit);

  /// Takes in the pieces that have been read since, which must have keys.
  void update();

  const Trace &trace() const { return Read; }
  llvm::ArrayRef<const Step *> steps() const { return Steps; }

  /// Whether the unit itself has \p First no later than \p Second.
  bool precedes(PieceID First, PieceID Second) const {
    return Positions[First] <= Positions[Second];
  }

  /// The last step that a shared piece stands for.
  size_t horizon() const { return Horizon; }
  bool has(PieceID ID) const { return Positions[ID] != Absent; }
  /// Whether \p ID follows every shared piece in both orders.
  bool isSettled(PieceID ID) const {
    return ID >= SharedPieces && Positions[ID] > Horizon && has(ID);
  }

  /// Whether the unit's own order has met \p Macro's #define ahead of \p User.
  bool hasDefined(Hash Macro, PieceID User) const;
  /// Whether the unit's own order has \p A and \p B as they were read.
  bool agrees(PieceID A, PieceID B) const {
    return precedes(std::min(A, B), std::max(A, B));
  }

  /// Notes a conflict if the two orders disagree about \p A and \p B. \p
  /// Subject says what ties them together: "macro 'NDEBUG'".
  void keep(PieceID A, PieceID B, llvm::function_ref<std::string()> Subject);
  /// Notes a conflict that goes away if \p Fix is respected.
  void reject(Precedence Fix, const llvm::Twine &Why);

  /// Notes that the instances of \p Deferred should have waited.
  void undo(PieceID Deferred, const llvm::Twine &Why);

  /// A failure with its remedy, if any conflict was noted.
  std::optional<Attempt> conflict() const;

private:
  static constexpr uint32_t End = ~0U - 1;
  static constexpr uint32_t Absent = ~0U;

  const Trace &Read;
  llvm::ArrayRef<const Step *> Steps;
  llvm::DenseMap<Hash, uint32_t> PositionOfKey;
  std::vector<uint32_t> Positions; ///< For each piece.
  PieceID SharedPieces = 0;
  uint32_t Horizon = 0;
  Attempt Verdict;
};

} // namespace odrscan::engine

#endif

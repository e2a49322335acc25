#include "analyzer/engine/OwnOrder.h"

namespace odrscan::engine {

OwnOrder::OwnOrder(const Trace &Read, const Outline &Unit)
    : Read(Read), Steps(Unit.Steps), SharedPieces(Read.pieces().size()) {
  PositionOfKey.reserve(Steps.size());
  for (const auto &[Position, Next] : llvm::enumerate(Steps))
    PositionOfKey.try_emplace(Next->Key, Position);
  update();
  for (const uint32_t Position : Positions)
    if (Position < End)
      Horizon = std::max(Horizon, Position);
}

void OwnOrder::update() {
  for (const Piece &Next : llvm::drop_begin(Read.pieces(), Positions.size()))
    Positions.push_back(
        Next.Deferred ? End : PositionOfKey.lookup_or(Next.Key, Absent));
}

void OwnOrder::keep(PieceID A, PieceID B,
                    llvm::function_ref<std::string()> Subject) {
  const auto [First, Second] = std::minmax(A, B);
  if (precedes(First, Second))
    return;
  const Piece &Moved = Read.pieces()[First];
  const Precedence Fix{has(First) ? Read.pieces()[Second].File : 0, Moved.File};
  if (Moved.Deferred)
    Verdict.Advice.DeferInstances = true;
  else if (!llvm::is_contained(Verdict.Advice.Order, Fix))
    Verdict.Advice.Order.push_back(Fix);
  if (Verdict.Failure.empty())
    Verdict.Failure =
        (Moved.Deferred ? "an instance" : Read.fileOf(First).Path) +
        " came before " + Read.fileOf(Second).Path + ", which matters for " +
        Subject();
}

void OwnOrder::reject(Precedence Fix, const llvm::Twine &Why) {
  if (Fix.After != 0 && !llvm::is_contained(Verdict.Advice.Order, Fix))
    Verdict.Advice.Order.push_back(Fix);
  if (Verdict.Failure.empty())
    Verdict.Failure = Why.str();
}

std::optional<Attempt> OwnOrder::conflict() const {
  return Verdict.Failure.empty() ? std::nullopt : std::optional(Verdict);
}

} // namespace odrscan::engine

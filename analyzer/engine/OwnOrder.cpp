#include "analyzer/engine/OwnOrder.h"
#include <functional>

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
    Positions.push_back(Next.Deferred != Deferral::None
                            ? End
                            : PositionOfKey.lookup_or(Next.Key, Absent));
}

bool OwnOrder::hasDefined(Hash Macro, PieceID User) const {
  return llvm::any_of(Steps.take_front(Positions[User]), [&](const Step *Next) {
    return llvm::is_contained(
        llvm::map_range(Next->Writes, std::mem_fn(&MacroWrite::Name)), Macro);
  });
}

void OwnOrder::keep(PieceID A, PieceID B,
                    llvm::function_ref<std::string()> Subject) {
  if (agrees(A, B))
    return;
  const auto [First, Second] = std::minmax(A, B);
  // Only the first conflict is described.
  const std::string Rest = !Verdict.Failure.empty()
                               ? ""
                               : " came before " + Read.fileOf(Second).Path +
                                     ", which matters for " + Subject();
  const Piece &Moved = Read.pieces()[First];
  if (Moved.Deferred != Deferral::None)
    undo(First, "an instance" + Rest);
  else
    reject({has(First) ? Read.pieces()[Second].Carrier : 0, Moved.Carrier},
           Read.fileOf(First).Path + Rest);
}

void OwnOrder::undo(PieceID Deferred, const llvm::Twine &Why) {
  Verdict.Advice.DeferInstances = true;
  // Extras are fit to share only with the instances that they ask for.
  Verdict.Advice.NoExtras |=
      Read.pieces()[Deferred].Deferred == Deferral::Library;
  reject({}, Why);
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

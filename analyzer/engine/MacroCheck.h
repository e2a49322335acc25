//===--- MacroCheck.h - Did each piece preprocess alike? --------*- C++ -*-===//
// The first sharing check. It replays the unit's own steps, and compares what
// each piece would have met there with what it did meet: macro values, pragmas,
// open braces and __COUNTER__. If all agree, each piece gave the same tokens.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_ENGINE_MACROCHECK_H
#define ODRSCAN_ANALYZER_ENGINE_MACROCHECK_H

#include "analyzer/engine/OwnOrder.h"

namespace odrscan::engine {

class MacroCheck {
public:
  MacroCheck(OwnOrder &Order, const Outlines &All)
      : Order(Order), Read(Order.trace()), All(All) {}

  /// Replays the steps up to the last shared one or, once the unit has \p
  /// Ended, the rest. By then no piece may be missing.
  void advance(bool Ended);

private:
  struct Macro : MacroValue {
    FileKey Writer = 0;
  };

  const std::string &pathOf(PieceID ID) const { return Read.fileOf(ID).Path; }
  void meet(PieceID ID);
  void replay(const Step &Next);
  void check(const Step &Own, PieceID ID);
  void checkSurroundings(PieceID ID);
  void checkReads(PieceID ID);
  bool isAlike(const MacroRead &Seen, Hash Own) const;
  std::optional<PieceID> lastWriter(Hash Name, PieceID Before) const;

  OwnOrder &Order;
  const Trace &Read;
  const Outlines &All;
  PieceID Pieces = 0;
  size_t Steps = 0;
  /// By key, the pieces that have been read and not yet checked.
  llvm::DenseMap<Hash, llvm::SmallVector<PieceID, 1>> Met;
  llvm::DenseMap<Hash, Macro> Macros;
  /// The files of the steps for which no piece was read.
  std::vector<FileKey> Skipped;
  llvm::DenseSet<FileKey> CHeaders;
  /// The toolchain's header by which the project came to this step, or 0.
  FileKey Outermost = 0;
  /// The project's piece before this step.
  const Piece *Previous = nullptr;
  uint32_t Counter = 0;
};

} // namespace odrscan::engine

#endif

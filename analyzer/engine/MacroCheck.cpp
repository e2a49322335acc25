#include "analyzer/engine/MacroCheck.h"
#include "analyzer/engine/OwnOrder.h"
#include "clang/Basic/IdentifierTable.h"

namespace odrscan::engine {
namespace {

class Replay {
public:
  Replay(OwnOrder &Order, bool Ended)
      : Order(Order), Read(Order.trace()), Ended(Ended) {}

  void run() {
    for (const auto &[ID, Next] : llvm::enumerate(Read.pieces())) {
      if (Next.File == 0)
        continue;
      Met[Next.Key].push_back(ID);
      if (Next.By == Author::Project &&
          (!Order.has(ID) || Met[Next.Key].size() > 1))
        Order.reject({0, Next.File},
                     pathOf(ID) + " included other files than it would alone");
    }
    for (const Step *Next : Order.steps()) {
      // A toolchain header's pieces are all checked at its first step.
      if (const auto Found = Met.find(Next->Key); Found != Met.end())
        for (const PieceID ID : std::exchange(Found->second, {}))
          check(*Next, ID);
      else if (Next->By == Author::Project)
        skip(*Next);
      for (const MacroWrite &Write : Next->Writes) {
        Macro &Entry = Macros[Write.Name];
        Entry.apply(Write, Next->By);
        Entry.Writer = Next->File;
      }
    }
  }

private:
  struct Macro : MacroValue {
    FileKey Writer = 0;
  };

  const std::string &pathOf(PieceID ID) const { return Read.fileOf(ID).Path; }

  void skip(const Step &Missing) {
    if (Ended)
      Order.reject({0, Missing.File}, "a header was left out");
    Previous = nullptr;
  }

  void check(const Step &Own, PieceID ID) {
    const Piece &Actual = Read.pieces()[ID];
    for (const MacroRead &Macro : Actual.Reads)
      checkRead(Macro, ID);
    if (Actual.By == Author::Toolchain) {
      if (Read.inclusions()[Actual.Inclusion].First)
        checkSurroundings(ID);
      return;
    }
    checkSurroundings(ID);
    const bool Whole = Ended || ID + 1 < Read.pieces().size();
    if (Whole && Actual.Effects != Own.Effects)
      Order.reject(
          {0, Actual.File},
          pathOf(ID) +
              " defined or included something else than it would alone");
    if (Actual.Rooted)
      Order.reject({}, pathOf(ID) + " asks where it is included from");
    if (Actual.CounterEnd != Actual.CounterStart) {
      if (Actual.CounterStart != Counter)
        Order.reject({0, Actual.File},
                     pathOf(ID) + " drew other values from __COUNTER__");
      Counter += Actual.CounterEnd - Actual.CounterStart;
    }
    Previous = Whole ? &Actual : nullptr;
  }

  void checkSurroundings(PieceID ID) {
    const Piece &Actual = Read.pieces()[ID];
    const Hash Expected = Previous ? Previous->EndState : TextState::Neutral;
    if (Actual.StartState == Expected || (!Previous && !Ended))
      return;
    // The C library's headers set their own linkage.
    if (Actual.By == Author::Toolchain &&
        llvm::StringRef(pathOf(ID)).ends_with(".h") &&
        std::max(Actual.StartState, Expected) == TextState::InCLinkage)
      return;
    Order.reject({Previous ? Previous->File : 0, Actual.File},
                 pathOf(ID) + " was read inside other braces or pragmas");
  }

  void checkRead(const MacroRead &Seen, PieceID ID) {
    const Piece &Reader = Read.pieces()[ID];
    const Macro Own = Macros.lookup(Seen.Name);
    if (Own.seenBy(Reader.By) == Seen.Value)
      return;
    // Either a change came too early, or the right one did not come in time.
    Precedence Fix{Own.Writer, Reader.File};
    if (const auto Writer = lastWriter(Seen.Name, ID);
        Writer && !Order.precedes(*Writer, ID))
      Fix = {Reader.File, Read.pieces()[*Writer].File};
    Order.reject(Fix, pathOf(ID) + " saw another value of macro '" +
                          Seen.Identifier->getName() + "'");
  }

  std::optional<PieceID> lastWriter(Hash Name, PieceID Before) const {
    for (PieceID ID = Before; ID-- > 0;)
      for (const MacroWrite &Write : Read.pieces()[ID].Writes)
        if (Write.Name == Name)
          return ID;
    return std::nullopt;
  }

  OwnOrder &Order;
  const Trace &Read;
  bool Ended;
  llvm::DenseMap<Hash, llvm::SmallVector<PieceID, 1>> Met;
  llvm::DenseMap<Hash, Macro> Macros;
  /// The project's piece before this step, if it has been read whole.
  const Piece *Previous = nullptr;
  uint32_t Counter = 0;
};

} // namespace

void checkMacros(OwnOrder &Order, bool Ended) { Replay(Order, Ended).run(); }

} // namespace odrscan::engine

#include "analyzer/engine/MacroCheck.h"
#include "clang/Basic/IdentifierTable.h"

namespace odrscan::engine {

void MacroCheck::advance(bool Ended) {
  // The last piece is still being read.
  for (; Pieces + (Ended ? 0 : 1) < Read.pieces().size(); ++Pieces)
    meet(Pieces);
  for (; Steps < (Ended ? Order.steps().size() : Order.horizon() + 1); ++Steps)
    replay(*Order.steps()[Steps]);
  // Clang gives up a trait's keyword once the library uses it as a name.
  for (const clang::IdentifierInfo *Keyword : Read.testedKeywords())
    if (Keyword->hasRevertedTokenIDToIdentifier())
      Order.reject({}, "it asks for '" + Keyword->getName() +
                           "', which the library's headers take away");
  if (!Ended)
    return;
  for (const FileKey File : Skipped)
    Order.reject({0, File}, "a header was left out");
  // A toolchain's header that was entered more often than it would be alone.
  for (const auto &[ID, Next] : llvm::enumerate(Read.pieces()))
    if (Order.has(ID) && llvm::is_contained(Met.lookup(Next.Key), ID))
      checkReads(ID);
}

void MacroCheck::meet(PieceID ID) {
  const Piece &Next = Read.pieces()[ID];
  if (Next.File == 0 || (Next.By == Author::Toolchain && !Order.has(ID)))
    return;
  if (Next.By == Author::Toolchain && pathOf(ID).ends_with(".h"))
    CHeaders.insert(Next.File);
  const auto [Entry, IsNew] = Met.try_emplace(Next.Key);
  Entry->second.push_back(ID);
  if (Next.By == Author::Project && (!Order.has(ID) || !IsNew))
    Order.reject({0, Next.File},
                 pathOf(ID) + " included other files than it would alone");
}

void MacroCheck::replay(const Step &Next) {
  if (Next.By != Author::Toolchain)
    Outermost = 0;
  else if (Outermost == 0)
    Outermost = Next.File;
  // A toolchain header's pieces are all checked at its first step.
  if (const auto Found = Met.find(Next.Key); Found != Met.end())
    for (const PieceID ID : std::exchange(Found->second, {}))
      check(Next, ID);
  else if (Next.By == Author::Project)
    Skipped.push_back(Next.File);
  for (const MacroWrite &Write : Next.Writes) {
    Macro &Entry = Macros[Write.Name];
    Entry.apply(Write, Next.By);
    Entry.Writer = Next.Carrier;
  }
}

void MacroCheck::check(const Step &Own, PieceID ID) {
  const Piece &Actual = Read.pieces()[ID];
  checkReads(ID);
  if (Actual.By == Author::Toolchain) {
    if (Read.inclusions()[Actual.Inclusion].First)
      checkSurroundings(ID);
    return;
  }
  checkSurroundings(ID);
  if (Actual.Effects != Own.Effects)
    Order.reject({0, Actual.File},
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
  Previous = &Actual;
}

void MacroCheck::checkSurroundings(PieceID ID) {
  const Piece &Actual = Read.pieces()[ID];
  const Hash Expected = Previous ? Previous->EndState : TextState::Neutral;
  // After a gap the surroundings are unknown, and the gap is a conflict itself.
  if (Actual.StartState == Expected || !Skipped.empty())
    return;
  // The C library's headers set their own linkage, for what they include too.
  if (Actual.By == Author::Toolchain &&
      (CHeaders.contains(Actual.File) || CHeaders.contains(Outermost)) &&
      std::max(Actual.StartState, Expected) == TextState::InCLinkage)
    return;
  Order.reject({Previous ? Previous->File : 0, Actual.File},
               pathOf(ID) + " was read inside other braces or pragmas");
}

bool MacroCheck::isAlike(const MacroRead &Seen, Hash Own) const {
  // To the toolchain, an #undef matters only for a macro of its own.
  return Seen.Value == Own ||
         (std::max(Seen.Value, Own) == MacroWrite::Undefined &&
          !All.Definers.contains(Seen.Name) &&
          !Seen.Identifier->getName().starts_with("_"));
}

void MacroCheck::checkReads(PieceID ID) {
  const Piece &Reader = Read.pieces()[ID];
  for (const MacroRead &Seen : Reader.Reads) {
    const Macro Own = Macros.lookup(Seen.Name);
    if (isAlike(Seen, Own.seenBy(Reader.By)))
      continue;
    // Either a change came too early, or the right one did not come in time.
    Precedence Fix{Own.Writer, Reader.Carrier};
    if (const auto Writer = lastWriter(Seen.Name, ID);
        Writer && !Order.precedes(*Writer, ID))
      Fix = {Order.has(*Writer) ? Reader.Carrier : 0,
             Read.pieces()[*Writer].Carrier};
    Order.reject(Fix, pathOf(ID) + " saw another value of macro '" +
                          Seen.Identifier->getName() + "'");
  }
}

std::optional<PieceID> MacroCheck::lastWriter(Hash Name, PieceID Before) const {
  for (PieceID ID = Before; ID-- > 0;)
    for (const MacroWrite &Write : Read.pieces()[ID].Writes)
      if (Write.Name == Name)
        return ID;
  return std::nullopt;
}

} // namespace odrscan::engine

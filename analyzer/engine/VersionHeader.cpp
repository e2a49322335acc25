#include "analyzer/engine/VersionHeader.h"
#include "clang/Basic/TokenKinds.h"
#include "llvm/ADT/STLExtras.h"

namespace odrscan::engine {

using namespace clang::dependency_directives_scan;

VersionHeader::VersionHeader(llvm::StringRef Text,
                             llvm::ArrayRef<Directive> Directives)
    : Whole(Directives) {
  const auto NameOf = [Text](const auto &Word) {
    return hashText(Text.substr(Word.Offset, Word.Length));
  };
  unsigned Depth = 0;
  for (const Directive &Next : Directives) {
    if (Depth == 0)
      Sections.push_back({.Directives = Next});
    Section &Open = Sections.back();
    Open.Directives = {Open.Directives.begin(), &Next + 1};
    if (llvm::is_contained({pp_if, pp_ifdef, pp_ifndef}, Next.Kind))
      ++Depth;
    else if (Next.Kind == pp_endif && Depth != 0)
      --Depth;
    else if (Next.Kind == pp_define || Next.Kind == pp_undef)
      Open.Writes.push_back(NameOf(Next.Tokens[2])); // After "#" and the verb.
    else if (Next.Kind != pp_elif && Next.Kind != pp_else)
      Open.Always = true;
    for (const auto &Word : Next.Tokens)
      if (Word.is(clang::tok::raw_identifier))
        Names[NameOf(Word)].Sections.push_back(Sections.size() - 1);
  }
}

void VersionHeader::startUnit() {
  Entries = PiecesTaken = 0;
  for (Name &Each : llvm::make_second_range(Names))
    Each.Value = MacroWrite::Undefined;
}

/// The sections that spell a macro which has changed since the last call.
llvm::BitVector VersionHeader::takeChanges(const Trace &Read) {
  llvm::BitVector Affected(Sections.size());
  for (; PiecesTaken < Read.pieces().size(); ++PiecesTaken)
    for (const MacroWrite &Write : Read.pieces()[PiecesTaken].Writes)
      if (const auto Found = Names.find(Write.Name);
          Found != Names.end() &&
          std::exchange(Found->second.Value, Write.Value) != Write.Value)
        for (const unsigned Index : Found->second.Sections)
          Affected.set(Index);
  return Affected;
}

llvm::ArrayRef<Directive> VersionHeader::enter(const Trace &Read) {
  llvm::BitVector Affected = takeChanges(Read);
  // By the third entry, the guarded header that it includes has been read.
  if (++Entries <= 2)
    return Whole;
  Chosen.clear();
  for (const auto &[Index, Next] : llvm::enumerate(Sections)) {
    if (!Next.Always && !Affected.test(Index))
      continue;
    llvm::append_range(Chosen, Next.Directives);
    for (const Hash Written : Next.Writes)
      for (const unsigned Reader : Names[Written].Sections)
        Affected.set(Reader);
  }
  return Chosen;
}

} // namespace odrscan::engine

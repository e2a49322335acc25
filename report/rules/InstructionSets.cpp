#include "report/rules/InstructionSets.h"
#include "index/SymbolMarks.h"
#include "report/rules/Faults.h"
#include <algorithm>

namespace odrscan::linking {

InstructionSets::InstructionSets(const Snapshot &Index) {
  const std::vector<std::string> *First = nullptr;
  for (const UnitContent &Content : Index.Contents) {
    const SymbolTable &Table = Content.Symbols;
    Targets.push_back({Table.Instructions});
    if (Table.Merged.empty())
      continue;
    if (First == nullptr)
      First = &Table.Instructions;
    Uniform &= *First == Table.Instructions;
  }
  for (const auto &[ID, Content] : llvm::enumerate(Index.Contents))
    for (const MergedCode &Entry : Content.Symbols.Code)
      if (isTargetMark(Entry))
        apply(ID, Entry, !isBuiltByClang(Index.Units[ID]));
  Uniform &= Exceptions.empty();
}

void InstructionSets::apply(UnitID ID, const MergedCode &Entry, bool IsGCC) {
  llvm::StringRef Set = Entry.Name;
  const bool ByPragma = Set.consume_front(TargetPragmaMark);
  if (ByPragma && !IsGCC)
    return;
  Set.consume_front(TargetAttributeMark);
  const bool Adds = Set.consume_front("+");
  Set.consume_front("-");
  // Functions that had one target before share one afterwards too.
  llvm::SmallDenseMap<const CodeTarget *, const CodeTarget *> Successors;
  for (const Hash Key : Entry.Keys) {
    const CodeTarget &Before = of(ID, Key);
    const CodeTarget *&After = Successors[&Before];
    if (After == nullptr) {
      std::vector<std::string> Sets = Before.Sets;
      llvm::erase(Sets, Set);
      if (Adds)
        Sets.insert(llvm::lower_bound(Sets, Set), Set.str());
      After = &Targets.emplace_back(
          CodeTarget{std::move(Sets), &Entry.At, ByPragma});
    }
    Exceptions[{ID, Key}] = After;
  }
}

bool isTargetMark(const MergedCode &Entry) {
  return Entry.Name.starts_with(TargetPragmaMark) ||
         Entry.Name.starts_with(TargetAttributeMark);
}

} // namespace odrscan::linking

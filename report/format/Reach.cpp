#include "report/format/Reach.h"
#include "report/format/Printable.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringSet.h"
#include "llvm/Support/FormatVariadic.h"
#include <algorithm>
#include <map>

namespace odrscan {
namespace {

struct Reach {
  const Cause *Why = nullptr;
  Severity Worst = Severity::Note;
  size_t Findings = 0;
  llvm::StringSet<> Entities;
  llvm::StringSet<> Programs;
};

} // namespace

std::vector<std::string> rankCauses(llvm::ArrayRef<const Finding *> Findings) {
  std::map<std::pair<llvm::StringRef, llvm::StringRef>, Reach> ByName;
  for (const Finding *Found : Findings)
    for (const Cause &Why : Found->Causes) {
      Reach &Own = ByName[{Why.Kind, Why.Name}];
      Own.Why = &Why;
      Own.Worst = std::max(Own.Worst, Found->Level);
      ++Own.Findings;
      Own.Entities.insert(Found->Entity);
      Own.Entities.insert_range(Found->Affected);
      Own.Programs.insert_range(Found->Programs);
    }
  std::vector<const Reach *> Ranked;
  for (const auto &Entry : ByName)
    Ranked.push_back(&Entry.second);
  llvm::sort(Ranked, [](const Reach *A, const Reach *B) {
    const auto Size = [](const Reach *Each) {
      return std::tuple(Each->Entities.size(), Each->Programs.size(),
                        Each->Worst);
    };
    if (Size(A) != Size(B))
      return Size(A) > Size(B);
    return std::tie(A->Why->Kind, A->Why->Name) <
           std::tie(B->Why->Kind, B->Why->Name);
  });
  std::vector<std::string> Lines;
  for (const Reach *Each : Ranked)
    Lines.push_back(llvm::formatv(
        "  {0} '{1}': {2} {3} in {4}, {5}, the worst {6} {7}", Each->Why->Kind,
        Each->Why->Name, Each->Entities.size(),
        Each->Entities.size() == 1 ? "entity" : "entities",
        counted(Each->Programs.size(), "program"),
        counted(Each->Findings, "finding"),
        Each->Worst == Severity::Error ? "an" : "a", nameOf(Each->Worst)));
  return Lines;
}

} // namespace odrscan

#include "report/compare/Fold.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/SmallPtrSet.h"
#include <set>

namespace odrscan {
namespace {

bool isLoud(const Fault &Found) { return Found.Worst.Level != Severity::Note; }

/// Follows the sources to their end. A circle is cut where it closes.
Fault &originOf(Fault &Consequence) {
  llvm::SmallPtrSet<Fault *, 8> Seen;
  Fault *Current = &Consequence;
  while (Current->Source != nullptr && Seen.insert(Current).second)
    Current = Current->Source;
  Current->Source = nullptr;
  return *Current;
}

/// A difference is as grave as the gravest of its consequences.
void attachConsequence(Fault &Origin, const Fault &Consequence) {
  Origin.Folded.push_back(&Consequence);
  if (Consequence.Worst.Level <= Origin.Worst.Level)
    return;
  Origin.Worst.Level = Consequence.Worst.Level;
  Origin.Worst.Remark =
      Consequence.Worst.Basis == Ground::Assertions
          ? Consequence.Worst.Remark
          : "the difference carries over to '" + Consequence.Name + "'";
}

std::set<llvm::StringRef> repairsOf(const Fault &Found) {
  std::set<llvm::StringRef> Repairs;
  for (const Blame &Cause : Found.Blames)
    Repairs.insert(Cause.Repair);
  return Repairs;
}

/// Names, not lines, break ties, so that a finding keeps its head when code
/// moves.
auto rankOf(const Fault &Found) {
  return std::tuple(-static_cast<int>(Found.Worst.Level),
                    repairsOf(Found).size(), !Found.Copies.front().isType(),
                    Found.Worst.Broken,
                    -static_cast<int64_t>(Found.Folded.size()),
                    llvm::StringRef(Found.Name), Found.Case);
}

/// Whether the causes of \p Head lead through the type of \p Note.
bool accountsFor(const Fault &Head, const Fault &Note) {
  return !isLoud(Note) && Note.Copies.front().isType() &&
         llvm::any_of(Head.Blames, [&](const Blame &Cause) {
           return (Cause.Kind == "declaration" && Cause.Name == Note.Name) ||
                  llvm::is_contained(Cause.Through, Note.Name);
         });
}

/// Lists each loud fault with the heads of its other parts as well.
void shareAmongHeads(std::vector<Fault> &Faults, llvm::ArrayRef<Fault *> All) {
  llvm::DenseMap<const Fault *, Fault *> HeadOf;
  for (Fault *Head : All) {
    HeadOf[Head] = Head;
    for (const Fault *Part : Head->Folded)
      HeadOf[Part] = Head;
  }
  for (Fault &Found : llvm::make_filter_range(Faults, isLoud)) {
    llvm::SmallSetVector<Fault *, 8> Reached;
    Reached.insert_range(Found.Parts);
    for (size_t Next = 0; Next < Reached.size(); ++Next) {
      const Fault *Part = Reached[Next];
      Reached.insert_range(Part->Parts);
      if (Fault *Head = HeadOf.at(Part); Head != HeadOf.at(&Found))
        Head->Shared.push_back(&Found);
    }
  }
}

/// The heads so far, by the repairs that they ask for.
class Heads {
public:
  /// The head that reports each cause of \p Found, if all its causes have one.
  std::vector<Fault *> headsFor(const Fault &Found) const {
    std::vector<Fault *> All;
    for (const llvm::StringRef Repair : repairsOf(Found)) {
      const auto [Begin, End] = ByRepair.equal_range(Repair);
      const auto Match = std::find_if(Begin, End, [&](const auto &Entry) {
        return (isLoud(*Entry.second) == isLoud(Found) ||
                accountsFor(*Entry.second, Found)) &&
               areConnected(*Entry.second, Found);
      });
      if (Match == End)
        return {};
      All.push_back(Match->second);
    }
    return All;
  }

  void add(Fault &Head) {
    for (const llvm::StringRef Repair : repairsOf(Head))
      ByRepair.emplace(Repair.str(), &Head);
  }

private:
  static bool areConnected(const Fault &A, const Fault &B) {
    return A.sharesProgramWith(B) ||
           (A.Case->Doubt.empty() == B.Case->Doubt.empty() &&
            llvm::any_of(A.Case->Parties, [&](const Party &Side) {
              return llvm::any_of(B.Copies, [&](const Copy &Own) {
                return std::ranges::binary_search(Side.Units, Own.From);
              });
            }));
  }

  std::multimap<std::string, Fault *, std::less<>> ByRepair;
};

} // namespace

std::vector<const Fault *> fold(std::vector<Fault> &Faults) {
  std::vector<Fault *> Origins;
  for (Fault &Found : Faults) {
    Fault &Origin = originOf(Found);
    if (&Origin == &Found)
      Origins.push_back(&Found);
    else
      attachConsequence(Origin, Found);
  }
  llvm::sort(Origins, [](const Fault *A, const Fault *B) {
    return rankOf(*A) < rankOf(*B);
  });
  Heads Known;
  std::vector<Fault *> Result;
  for (Fault *Origin : Origins) {
    const std::vector<Fault *> Reporting = Known.headsFor(*Origin);
    if (Reporting.empty()) {
      Known.add(*Origin);
      Result.push_back(Origin);
      continue;
    }
    Reporting.front()->Folded.push_back(Origin);
    llvm::append_range(Reporting.front()->Folded, Origin->Folded);
    if (isLoud(*Origin) && Origin->Copies.front().isType())
      for (Fault *Head : llvm::drop_begin(Reporting))
        Head->Shared.push_back(Origin);
  }
  shareAmongHeads(Faults, Result);
  return {Result.begin(), Result.end()};
}

} // namespace odrscan

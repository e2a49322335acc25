#include "report/compare/Fold.h"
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

/// The heads so far, by the repairs that they ask for.
class Heads {
public:
  /// The head that reports one cause of \p Found, if all its causes have one.
  Fault *headFor(const Fault &Found) const {
    Fault *First = nullptr;
    for (const llvm::StringRef Repair : repairsOf(Found)) {
      const auto [Begin, End] = ByRepair.equal_range(Repair);
      const auto Match = std::find_if(Begin, End, [&](const auto &Entry) {
        return isLoud(*Entry.second) == isLoud(Found) &&
               areConnected(*Entry.second, Found);
      });
      if (Match == End)
        return nullptr;
      if (First == nullptr)
        First = Match->second;
    }
    return First;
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
  std::vector<const Fault *> Result;
  for (Fault *Origin : Origins) {
    if (Fault *Head = Known.headFor(*Origin)) {
      Head->Folded.push_back(Origin);
      llvm::append_range(Head->Folded, Origin->Folded);
    } else {
      Known.add(*Origin);
      Result.push_back(Origin);
    }
  }
  return Result;
}

} // namespace odrscan

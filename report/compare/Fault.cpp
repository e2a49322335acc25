#include "report/compare/Fault.h"
#include <numeric>

namespace odrscan {
namespace {

auto weightOf(const Verdict &Judged) {
  return std::pair(Judged.Level, Judged.Basis);
}

std::vector<size_t> keptFirst(const Dispute &Case) {
  std::vector<size_t> Order(Case.Parties.size());
  std::iota(Order.begin(), Order.end(), 0);
  const auto Known = llvm::find_if(
      Case.Outcomes, [](const Outcome &Link) { return Link.Kept.has_value(); });
  if (Known != Case.Outcomes.end()) {
    const auto Kept = llvm::find(Order, Known->Kept);
    std::rotate(Order.begin(), Kept, std::next(Kept));
  }
  return Order;
}

Fault judgeDispute(const Dispute &Case, CopyFinder &Copies) {
  Fault Result{.Case = &Case, .Order = keptFirst(Case)};
  for (const size_t Position : Result.Order)
    Result.Copies.push_back(
        Copies.find(Case.Parties[Position].Witness, Case.Key));
  Result.Name = Copies.nameOf(Result.Copies.front());
  const bool IsInternal = !Case.Referrers.empty();
  for (const Copy &Other : llvm::drop_begin(Result.Copies))
    Result.Verdicts.push_back(judge(
        differenceOf({Result.Copies.front(), Other}), Case.Used || IsInternal));
  Result.Worst = *std::ranges::max_element(Result.Verdicts, {}, weightOf);
  if (IsInternal)
    Result.Worst.Broken = Rule::InternalReference;
  return Result;
}

class Explainer {
public:
  Explainer(std::vector<Fault> &Faults, const Snapshot &Index) : Index(Index) {
    for (Fault &Found : Faults)
      ByKey.emplace(Found.Case->Key, &Found);
  }

  void explainFault(Fault &Own) const {
    for (const auto &[Judged, Other] :
         llvm::zip(Own.Verdicts, llvm::drop_begin(Own.Copies)))
      if (Judged.Level == Own.Worst.Level)
        explainPair(Own, {Own.Copies.front(), Other}, Judged.Basis);
    if (!Own.Blames.empty())
      Own.Source = nullptr;
  }

private:
  void explainPair(Fault &Own, const Both<Copy> &Two, Ground Basis) const {
    Explanation Why = explain(differenceOf(Two), Basis, [&](Hash Key) {
      const Fault *Found = faultOn(Key, Own, Two);
      if (Found == nullptr)
        return Standing::Unreported;
      return Found->Worst.isSubstantial() ? Standing::DiffersInSubstance
                                          : Standing::DiffersInForm;
    });
    for (Blame &Found : Why.Blames)
      addBlame(Own.Blames, std::move(Found));
    if (Why.Source && Own.Source == nullptr)
      Own.Source = faultOn(*Why.Source, Own, Two);
    for (const Hash Key : Why.Parts)
      Own.Parts.push_back(faultOn(Key, Own, Two));
    if (Why.ByInternalConstant && Own.Worst.Broken == Rule::MeaningMismatch)
      Own.Worst = {Rule::InternalReference, Severity::Error, Ground::Meaning};
  }

  /// The fault that sets the copies of \p Key apart in the units of \p Two.
  Fault *faultOn(Hash Key, const Fault &Own, const Both<Copy> &Two) const {
    const auto [Begin, End] = ByKey.equal_range(Key);
    if (Begin == End || Key == Own.Case->Key)
      return nullptr;
    const std::optional<Variant> A = Index.definitionIn(Two[0].From, Key);
    const std::optional<Variant> B = Index.definitionIn(Two[1].From, Key);
    if (!A || !B || A->Def->variant() == B->Def->variant())
      return nullptr;
    for (Fault *Found : llvm::make_second_range(llvm::make_range(Begin, End)))
      if (Found->sharesProgramWith(Own))
        return Found;
    return nullptr;
  }

  const Snapshot &Index;
  std::multimap<Hash, Fault *> ByKey;
};

} // namespace

bool Fault::sharesProgramWith(const Fault &Other) const {
  return Case->Doubt.empty() == Other.Case->Doubt.empty() &&
         llvm::any_of(Case->Outcomes, [&](const Outcome &Own) {
           return std::ranges::binary_search(Other.Case->Outcomes, Own.Program,
                                             {}, &Outcome::Program);
         });
}

std::vector<Fault> findFaults(llvm::ArrayRef<Dispute> Disputes,
                              CopyFinder &Copies) {
  std::vector<Fault> Faults;
  for (const Dispute &Case : Disputes)
    if (Case.Parties.size() > 1)
      Faults.push_back(judgeDispute(Case, Copies));
  const Explainer Causes(Faults, Copies.index());
  for (Fault &Found : Faults)
    Causes.explainFault(Found);
  return Faults;
}

} // namespace odrscan

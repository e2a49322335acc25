#include "report/compare/Copies.h"

namespace odrscan {

Copy CopyFinder::find(UnitID ID, Hash Key) {
  Copy Result{ID};
  if (const std::optional<Variant> Held = Index.definitionIn(ID, Key))
    Result = {ID, Held->Def, Held->At};
  const Evidence *Account = Index.evidenceFrom(ID, Key);
  const Evidence *Shared = Index.evidenceFrom(ID, ContextKey);
  if (Account != nullptr && Shared != nullptr && Shared->Context) {
    Result.Account = Account;
    Result.View =
        &Views.try_emplace(ID, Index.Units[ID], *Shared->Context).first->second;
  }
  return Result;
}

std::string CopyFinder::nameOf(const Copy &Own) const {
  if (!Own.Def->Name.empty())
    return Own.Def->Name;
  if (Own.Account != nullptr)
    return Own.Account->Name;
  if (const auto Pattern = Index.definitionIn(Own.From, Own.Def->Pattern))
    return Pattern->Def->Name;
  return "an instance of the template at " + Own.At.File + ":" +
         std::to_string(Own.At.Line);
}

} // namespace odrscan

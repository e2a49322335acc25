#include "analyzer/engine/SearchLog.h"
#include "llvm/ADT/SmallVectorExtras.h"

using namespace clang;

namespace odrscan::engine {
namespace {

bool finds(ArrayRef<CallArgument> Arguments, const NamedDecl *D) {
  const DeclContext *Home = namespaceOf(D->getDeclContext());
  const auto LeadsHome = [Home](const CallArgument &Argument) {
    return Argument.Type.isNull() || isAssociated(Argument.Type, Home);
  };
  // The template arguments of a call by name could change its parameters.
  return llvm::any_of(Arguments, LeadsHome) &&
         (D->getIdentifier() ||
          mayTake(D->getDeclName(), D->getUnderlyingDecl()->getAsFunction(),
                  Arguments));
}

} // namespace

void SearchLog::add(DeclarationName Name, ArrayRef<Expr *> Arguments,
                    PieceID Where, bool Private) {
  auto Types = llvm::map_to_vector<2>(Arguments, describeRawArgument);
  Hash Key = combine(Name.getAsOpaqueInteger(), Private ? Where + 1 : 0);
  for (const CallArgument &Argument : Types)
    Key = combine(Key,
                  reinterpret_cast<uintptr_t>(Argument.Type.getAsOpaquePtr()));
  if (Seen.insert(Key).second)
    Searches[Name].push_back({std::move(Types), Where, Private});
}

bool SearchLog::couldFind(const NamedDecl *D, PieceID User) {
  const DeclarationName Name = D->getDeclName();
  if (!D->getUnderlyingDecl()->getAsFunction() ||
      Name.isAnyOperatorNewOrDelete())
    return true;
  Matches &Found = Known[D];
  const std::vector<Search> &All = Searches[Name];
  for (const Search &Next :
       llvm::drop_begin(All, std::exchange(Found.Examined, All.size()))) {
    if (!finds(Next.Arguments, D))
      continue;
    if (Next.Private)
      Found.Private.push_back(Next.Where);
    else
      Found.From = std::min(Found.From, Next.Where);
  }
  return Found.From <= User || llvm::is_contained(Found.Private, User);
}

} // namespace odrscan::engine

#include "index/Root.h"
#include "llvm/ADT/StringExtras.h"
#include <algorithm>
#include <filesystem>

namespace odrscan {
namespace {

bool isInName(char Letter) {
  return llvm::isAlnum(Letter) || llvm::StringRef("_-.").contains(Letter);
}

/// "/src" is no part of "/src2" or "/usr/src", but it is of "-I/src".
bool standsAlone(llvm::StringRef Before, llvm::StringRef After) {
  size_t Start = Before.size();
  while (Start > 0 && isInName(Before[Start - 1]))
    --Start;
  const bool FollowsOption = Before.substr(Start).starts_with("-") &&
                             !Before.take_front(Start).ends_with("/");
  return (Start == Before.size() || FollowsOption) &&
         (After.empty() || !isInName(After.front()));
}

void respell(std::string &Text, llvm::StringRef Folder, const llvm::Twine &As) {
  llvm::StringRef Rest = Text;
  // StringRef::find builds a table first, and most texts are a word long.
  const auto Next = [&] { return std::string_view(Rest).find(Folder); };
  std::string Result;
  for (size_t At = Next(); At != llvm::StringRef::npos; At = Next()) {
    const llvm::StringRef Before =
        llvm::StringRef(Text).drop_back(Rest.size() - At);
    Result += Rest.take_front(At);
    Rest = Rest.substr(At + Folder.size());
    Result += standsAlone(Before, Rest) ? As.str() : Folder.str();
  }
  if (Rest.size() != Text.size())
    Text = std::move(Result += Rest);
}

} // namespace

std::string realPath(llvm::StringRef Directory, llvm::StringRef Path) {
  const auto Joined = std::filesystem::path(Directory.str()) / Path.str();
  std::error_code Failure;
  const auto Resolved = std::filesystem::weakly_canonical(Joined, Failure);
  std::string Result = Failure ? Joined.lexically_normal() : Resolved;
  if (Result.size() > 1 && Result.back() == '/')
    Result.pop_back();
  return Result;
}

std::optional<llvm::StringRef> restBelow(llvm::StringRef Folder,
                                         llvm::StringRef Path) {
  if (Path.consume_front(Folder) &&
      (Path.empty() || Folder == "/" || Path.consume_front("/")))
    return Path;
  return std::nullopt;
}

void resolveAliases(std::string &Text, llvm::ArrayRef<Alias> Aliases) {
  if (!Text.contains(AliasPrefix))
    return;
  for (const auto &[Stored, Meant] : Aliases)
    for (size_t At = Text.find(Stored); At != std::string::npos;
         At = Text.find(Stored, At + Meant.size()))
      Text.replace(At, Stored.size(), Meant);
}

std::vector<Alias> Root::aliasBuilds(llvm::ArrayRef<std::string> Folders) {
  const Root Plain(Directory);
  std::vector<Alias> Undo;
  for (const std::string &Folder : Folders) {
    if (restBelow(Folder, Directory))
      continue;
    const std::string Name =
        AliasPrefix.str() + llvm::utostr(Builds.size() + 1) + "}";
    Builds.push_back({Name, Folder});
    Undo.push_back({"./" + Name, Plain.scrub(Folder)});
    Undo.push_back({Name, Plain.relative(Folder)});
  }
  std::ranges::sort(Builds, std::greater(), &Alias::Meant);
  return Undo;
}

std::string Root::relative(llvm::StringRef RealPath) const {
  for (const Alias &Build : Builds)
    if (restBelow(Build.Meant, RealPath))
      return Build.Stored + RealPath.substr(Build.Meant.size()).str();
  if (RealPath == Directory)
    return ".";
  return restBelow(Directory, RealPath).value_or(RealPath).str();
}

std::string Root::absolute(llvm::StringRef Stored) const {
  std::string Path = Stored.str();
  resolveAliases(Path, Builds);
  if (Path.starts_with('/'))
    return Path;
  return Directory == "/" ? "/" + Path : Directory + "/" + Path;
}

std::string Root::scrub(llvm::StringRef Text, llvm::StringRef As) const {
  std::string Result = Text.str();
  for (const Alias &Build : Builds)
    respell(Result, Build.Meant, As + "/" + Build.Stored);
  if (Directory != "/")
    respell(Result, Directory, As);
  return Result;
}

} // namespace odrscan

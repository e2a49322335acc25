#include "report/link/Exports.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

constexpr llvm::StringLiteral Wildcards = "*?[";

bool mayMatchCXX(const ExportPattern &Pattern) {
  const llvm::StringRef Text = Pattern.Text;
  const llvm::StringRef Fixed = Text.take_front(Text.find_first_of(Wildcards));
  return Pattern.Demangled || Fixed.starts_with("_Z") ||
         llvm::StringRef("_Z").starts_with(Fixed);
}

} // namespace

PatternSet::PatternSet(llvm::ArrayRef<ExportPattern> Patterns) {
  for (const ExportPattern &Pattern : Patterns) {
    Demangles |= Pattern.Demangled;
    if (ForUnknown == nullptr && !Pattern.Local && mayMatchCXX(Pattern))
      ForUnknown = &Pattern;
    std::optional<llvm::GlobPattern> Matcher;
    if (!Pattern.Exact &&
        Pattern.Text.find_first_of(Wildcards) != std::string::npos)
      Matcher =
          llvm::expectedToOptional(llvm::GlobPattern::create(Pattern.Text));
    if (Matcher)
      Globs.push_back({std::move(*Matcher), &Pattern});
    else
      (Pattern.Demangled ? Demangled : Mangled)
          .try_emplace(Pattern.Text, &Pattern);
  }
  // A name beats a glob, any glob beats "*", and global beats local.
  std::ranges::sort(Globs, {}, [](const Glob &Each) {
    return std::tuple(Each.Source->Text == "*", Each.Source->Local,
                      Each.Source);
  });
}

const ExportPattern *PatternSet::match(llvm::StringRef Name) const {
  if (Name.empty() && ForUnknown != nullptr)
    return ForUnknown;
  if (const ExportPattern *Exact = Mangled.lookup(Name))
    return Exact;
  const std::string Plain = Demangles ? llvm::demangle(Name) : "";
  if (const ExportPattern *Exact = Demangled.lookup(Plain))
    return Exact;
  for (const Glob &Each : Globs)
    if (Each.Matcher.match(Each.Source->Demangled ? Plain : Name))
      return Each.Source;
  return nullptr;
}

ExportPolicy::ExportPolicy(const Link &Command)
    : Command(&Command), Script(Command.VersionScript),
      List(Command.DynamicList) {}

Exposure ExportPolicy::expose(llvm::StringRef Name, SymbolKind Kind,
                              Visibility Visible,
                              llvm::StringRef Archive) const {
  if (Visible == Visibility::Hidden)
    return {};
  Exposure Result{.Exported = true,
                  .Preemptible = Visible == Visibility::Default};
  if (Command == nullptr)
    return Result;

  const ExportPattern *Scripted = Script.match(Name);
  if (excludes(Archive) || (Scripted != nullptr && Scripted->Local))
    return {};
  if (Scripted != nullptr)
    Result.Version = Scripted->Version;
  const bool InList = List.match(Name) != nullptr;
  Result.Listed = Command->ExportAll || InList;
  // In a shared library, a dynamic list names all that stays preemptible.
  const bool BindsToItself =
      Command->Binds == Symbolic::All || !Command->DynamicList.empty() ||
      (Command->Binds == Symbolic::Functions && Kind == SymbolKind::Function);
  if (Command->Kind == FileKind::Executable || (BindsToItself && !InList))
    Result.Preemptible = false;
  return Result;
}

bool ExportPolicy::excludes(llvm::StringRef Archive) const {
  const llvm::StringRef Name = llvm::sys::path::filename(Archive);
  return !Archive.empty() &&
         llvm::any_of(Command->ExcludedLibs, [Name](const std::string &Each) {
           return Each == "ALL" || Each == Name || Each + ".a" == Name;
         });
}

} // namespace odrscan::linking

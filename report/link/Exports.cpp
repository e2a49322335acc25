#include "report/link/Exports.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/Path.h"
#include <algorithm>

namespace odrscan::linking {
namespace {

constexpr llvm::StringLiteral Wildcards = "*?[";

/// Whether a glob of mangled names might match the symbol of \p Plain: it must
/// allow for "_Z", and each identifier that it spells must be in the name.
bool mayMatchMangled(llvm::StringRef Glob, llvm::StringRef Plain) {
  const llvm::StringRef Fixed = Glob.take_front(Glob.find_first_of(Wildcards));
  if (!Fixed.starts_with("_Z") && !llvm::StringRef("_Z").starts_with(Fixed))
    return false;
  if (Fixed.empty() && llvm::none_of(Glob, llvm::isDigit))
    return Plain.contains(Glob.trim('*'));
  for (size_t Length = 0; !(Glob = Glob.drop_until(llvm::isDigit)).empty();
       Glob = Glob.substr(Length))
    if (Glob.consumeInteger(10, Length) ||
        !Plain.contains(
            Glob.take_front(std::min(Length, Glob.find_first_of(Wildcards)))))
      return false;
  return true;
}

} // namespace

PatternSet::PatternSet(llvm::ArrayRef<ExportPattern> Patterns) {
  for (const ExportPattern &Pattern : Patterns) {
    Demangles |= Pattern.Demangled;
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

const ExportPattern *PatternSet::match(const SymbolName &Name) const {
  if (const ExportPattern *Exact = Mangled.lookup(Name.Mangled))
    return Exact;
  const bool Known = !Name.Mangled.empty();
  const std::string Plain =
      Known && Demangles ? llvm::demangle(Name.Mangled) : Name.Plain.str();
  if (const ExportPattern *Exact = Demangled.lookup(Plain))
    return Exact;
  auto Matches = [&](const Glob &Each) {
    if (Each.Source->Demangled)
      return Each.Matcher.match(Plain);
    return Known ? Each.Matcher.match(Name.Mangled)
                 : mayMatchMangled(Each.Source->Text, Plain);
  };
  const auto Found = llvm::find_if(Globs, Matches);
  return Found == Globs.end() ? nullptr : Found->Source;
}

ExportPolicy::ExportPolicy(const Link &Command)
    : Command(&Command), Script(Command.VersionScript),
      List(Command.DynamicList) {}

Exposure ExportPolicy::expose(const SymbolName &Name, SymbolKind Kind,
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

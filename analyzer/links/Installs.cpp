#include "analyzer/links/Installs.h"
#include "index/InputJson.h"
#include "index/InputText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace path = llvm::sys::path;
namespace {

std::string textOrEmpty(const llvm::Twine &File) {
  return llvm::expectedToOptional(readText(File.str())).value_or("");
}

/// The text from after each \p Start up to the next \p End.
std::vector<llvm::StringRef>
between(llvm::StringRef Text, llvm::StringRef Start, llvm::StringRef End) {
  std::vector<llvm::StringRef> Result;
  while (Text.contains(Start)) {
    const auto [Inside, After] = Text.split(Start).second.split(End);
    Result.push_back(Inside);
    Text = After;
  }
  return Result;
}

/// Reads the calls in the one form that CMake writes them in.
void addFromCMake(const std::string &Folder, Recipe &Steps, PathCache &Paths) {
  Words Scripts = {Folder + "/cmake_install.cmake"};
  llvm::StringSet<> Seen;
  std::string Prefix;
  while (!Scripts.empty()) {
    const std::string Text = textOrEmpty(Scripts.back());
    Scripts.pop_back();
    const auto Prefixes = between(Text, "set(CMAKE_INSTALL_PREFIX \"", "\"");
    if (Prefix.empty() && !Prefixes.empty())
      Prefix = Prefixes.front();
    for (const llvm::StringRef Script : between(Text, "include(\"", "\""))
      if (Script.ends_with("/cmake_install.cmake") &&
          Seen.insert(Script).second)
        Scripts.emplace_back(Script);
    for (const llvm::StringRef Call :
         between(Text, "file(INSTALL DESTINATION \"", ")\n")) {
      auto [Destination, Rest] = Call.split('"');
      if (!Rest.contains("_LIBRARY ") && !Rest.contains("TYPE MODULE "))
        continue;
      const bool Prefixed =
          Destination.consume_front("${CMAKE_INSTALL_PREFIX}");
      const std::string &Into =
          Paths.real(Folder, (Prefixed ? Prefix : "") + Destination.str());
      for (const llvm::StringRef File : between(Rest, "\"", "\""))
        Steps.addCopy(Paths.named(Folder, File),
                      Paths.named(Into, path::filename(File)));
    }
  }
}

void addFromMeson(const std::string &Folder, Recipe &Steps, PathCache &Paths) {
  const std::string File = Folder + "/meson-info/intro-installed.json";
  const auto Value = llvm::expectedToOptional(parseJSON(textOrEmpty(File)));
  if (!Value || Value->getAsObject() == nullptr)
    return;
  for (const auto &[From, To] : *Value->getAsObject())
    if (llvm::StringRef(From).starts_with("/") && To.getAsString())
      Steps.addCopy(Paths.named("/", From),
                    Paths.named("/", To.getAsString().value_or("")));
}

} // namespace

void addInstalledCopies(const std::string &Folder, Recipe &Steps,
                        PathCache &Paths) {
  addFromCMake(Folder, Steps, Paths);
  addFromMeson(Folder, Steps, Paths);
}

} // namespace odrscan

#include "analyzer/links/Plugins.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

struct Lookup {
  const Root &Top;
  const Recipe &Steps;
  Products &Files;
  Resolver &Libraries;

  /// The files of \p Kind that \p Name may mean.
  Words candidates(llvm::StringRef Name, FileKind Kind) {
    const std::optional<Found> &Exact = Files.find(Top.directory(), Name);
    if (Exact && Steps.Links.contains(Exact->Path) &&
        Steps.Links.at(Exact->Path).Record.Kind == Kind)
      return {Top.relative(Exact->Path)};
    const std::string End = "/" + Name.str();
    Words Result;
    for (const auto &[Output, Step] : Steps.Links)
      if (Step.Record.Kind == Kind &&
          (Output.ends_with(End) ||
           (Kind == FileKind::SharedLibrary &&
            llvm::StringRef(Output).contains(End + "."))))
        Result.push_back(Top.relative(Output));
    if (Result.empty() && Exact && !Exact->Made &&
        Kind == FileKind::SharedLibrary &&
        Libraries.addLoadedLibrary(Exact->Path))
      Result.push_back(Top.relative(Exact->Path));
    return Result;
  }

  llvm::Error resolve(const SettingWord &Name, FileKind Kind,
                      std::string &Path) {
    const Words Options = candidates(Name.Text, Kind);
    if (Options.size() == 1) {
      Path = Options.front();
      return llvm::Error::success();
    }
    const std::string What =
        Kind == FileKind::Executable ? "program" : "shared library";
    return inSettingsFile(
        mistakeAt(Name, Options.empty()
                            ? "no link makes a " + What + " '" + Name.Text + "'"
                            : "'" + Name.Text + "' could be '" +
                                  llvm::join(Options, "' or '") + "'"));
  }
};

} // namespace

llvm::Expected<std::vector<Plugin>>
findPlugins(llvm::ArrayRef<PluginSetting> Named, const Root &Top,
            const Recipe &Steps, Products &Files, Resolver &Libraries) {
  Lookup Outputs{Top, Steps, Files, Libraries};
  std::vector<Plugin> Result;
  for (const PluginSetting &Entry : Named) {
    Plugin &Found = Result.emplace_back(Plugin{.Global = Entry.Global});
    if (llvm::Error E =
            Outputs.resolve(Entry.Program, FileKind::Executable, Found.Program))
      return E;
    if (llvm::Error E = Outputs.resolve(Entry.Library, FileKind::SharedLibrary,
                                        Found.Library))
      return E;
  }
  return Result;
}

} // namespace odrscan

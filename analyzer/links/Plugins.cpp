#include "analyzer/links/Plugins.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/FileSystem.h"
#include "llvm/Support/SourceMgr.h"
#include "llvm/Support/YAMLTraits.h"

namespace odrscan {
namespace {

struct Reading {
  const Root &Top;
  const Recipe &Steps;
  Products &Files;
  Resolver &Libraries;
  std::string Complaint;
  std::string FirstError;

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

  /// Returns what is wrong with \p Name, or nothing.
  llvm::StringRef resolve(llvm::StringRef Name, FileKind Kind,
                          std::string &Path) {
    const Words Options = candidates(Name, Kind);
    if (Options.size() == 1) {
      Path = Options.front();
      return "";
    }
    const char *What =
        Kind == FileKind::Executable ? "program" : "shared library";
    Complaint =
        Options.empty()
            ? ("no link makes a " + llvm::Twine(What) + " '" + Name + "'").str()
            : ("'" + Name + "' could be '" + llvm::join(Options, "' or '") +
               "'")
                  .str();
    return Complaint;
  }
};

template <FileKind Kind> struct Output {
  std::string Path;
};

enum class Scope : uint8_t { Local, Global };

struct PluginEntry {
  Output<FileKind::Executable> Program;
  Output<FileKind::SharedLibrary> Library;
  Scope Loaded = Scope::Local;
};

struct Settings {
  std::vector<PluginEntry> Plugins;
};

void keepFirstError(const llvm::SMDiagnostic &Error, void *Context) {
  std::string &First = static_cast<Reading *>(Context)->FirstError;
  if (First.empty())
    First = (llvm::Twine(Error.getLineNo()) + ":" +
             llvm::Twine(Error.getColumnNo() + 1) + ": " + Error.getMessage())
                .str();
}

} // namespace
} // namespace odrscan

LLVM_YAML_IS_SEQUENCE_VECTOR(odrscan::PluginEntry)

namespace llvm::yaml {

template <odrscan::FileKind Kind> struct ScalarTraits<odrscan::Output<Kind>> {
  static void output(const odrscan::Output<Kind> &Value, void * /*Context*/,
                     raw_ostream &Out) {
    Out << Value.Path;
  }
  static StringRef input(StringRef Name, void *Context,
                         odrscan::Output<Kind> &Value) {
    return static_cast<odrscan::Reading *>(Context)->resolve(Name, Kind,
                                                             Value.Path);
  }
  static QuotingType mustQuote(StringRef Name) { return needsQuotes(Name); }
};

template <> struct ScalarEnumerationTraits<odrscan::Scope> {
  static void enumeration(IO &In, odrscan::Scope &Value) {
    In.enumCase(Value, "local", odrscan::Scope::Local);
    In.enumCase(Value, "global", odrscan::Scope::Global);
  }
};

template <> struct MappingTraits<odrscan::PluginEntry> {
  static void mapping(IO &In, odrscan::PluginEntry &Entry) {
    In.mapRequired("program", Entry.Program);
    In.mapRequired("library", Entry.Library);
    In.mapOptional("scope", Entry.Loaded);
  }
};

template <> struct MappingTraits<odrscan::Settings> {
  static void mapping(IO &In, odrscan::Settings &Value) {
    In.mapOptional("plugins", Value.Plugins);
  }
};

} // namespace llvm::yaml

namespace odrscan {

llvm::Expected<std::vector<Plugin>> readPlugins(const Root &Top,
                                                const Recipe &Steps,
                                                Products &Files,
                                                Resolver &Libraries) {
  const std::string File = Top.directory() + "/.odrscan.yaml";
  std::vector<Plugin> Result;
  if (!llvm::sys::fs::exists(File))
    return Result;
  llvm::Expected<std::string> Text = readText(File);
  if (!Text)
    return Text.takeError();

  Reading Context{Top, Steps, Files, Libraries};
  llvm::yaml::Input In(*Text, &Context, keepFirstError, &Context);
  for (; !In.error() && In.setCurrentDocument(); In.nextDocument()) {
    Settings Read;
    llvm::yaml::EmptyContext None;
    llvm::yaml::yamlize(In, Read, /*Required=*/true, None);
    for (const PluginEntry &Entry : Read.Plugins)
      Result.push_back({Entry.Program.Path, Entry.Library.Path,
                        Entry.Loaded == Scope::Global});
  }
  if (In.error())
    return llvm::createStringError(
        File + ":" + Context.FirstError +
        "\n  help: it holds 'plugins', a list of 'program', 'library' and "
        "'scope', which is 'local' or 'global'");
  return Result;
}

} // namespace odrscan

#include "analyzer/links/Product.h"
#include "analyzer/commands/Bazel.h"
#include "analyzer/commands/CommandList.h"
#include "analyzer/commands/Options.h"
#include "analyzer/commands/Source.h"
#include "analyzer/links/Installs.h"
#include "analyzer/links/Plugins.h"
#include "index/InputText.h"
#include "llvm/Support/Path.h"
#include <set>

namespace odrscan {
namespace path = llvm::sys::path;
namespace {

/// The word after -o, or nothing.
llvm::StringRef namedOutput(const Command &Run) {
  const auto Option = llvm::find(Run.Arguments, "-o");
  return Run.Arguments.end() - Option > 1 ? llvm::StringRef(Option[1]) : "";
}

/// A list that is written for an editor often has no -c, and no -o either.
bool alsoLinks(const Command &Compile) {
  const llvm::StringRef Output = namedOutput(Compile);
  return !Output.empty() && path::extension(Output) != ".o" &&
         !llvm::is_contained(Compile.Arguments, "-c");
}

/// A step that copies a source has an output too, but no -o.
bool runsCompiler(const Command &Run) {
  return llvm::is_contained(Run.Arguments, "-c") ||
         ((Run.Output.empty() || !namedOutput(Run).empty()) &&
          classifySource(Run.File, "", Run.program()).isSource());
}

/// `ninja -t compdb` lists every edge with its first input: those that install
/// or configure too, which do not take that file, and the phony ones.
bool isOtherStep(const Command &Run) {
  if (Run.Arguments.empty() && !Run.Output.empty() &&
      path::extension(Run.Output) != ".o")
    return true;
  return !runsCompiler(Run) && Run.Problem.empty() &&
         !classifySource(Run.File, "", Run.program()).isSource() &&
         llvm::none_of(Run.Arguments, [&](llvm::StringRef Word) {
           return path::filename(Word) == path::filename(Run.File);
         });
}

Words configurationsOf(llvm::ArrayRef<Command> Compiles) {
  std::set<llvm::StringRef> Names;
  for (const Command &Run : Compiles)
    for (llvm::StringRef Word : Run.Arguments)
      if (Word.consume_front("-D"))
        Names.insert(configurationIn(Word));
  Names.erase("");
  return {Names.begin(), Names.end()};
}

/// Whether a step of a build that is not understood is likely a link.
bool takesObjects(const Command &Run, PathCache &Paths) {
  return llvm::any_of(Run.Arguments, [&](llvm::StringRef Word) {
    return Word.ends_with(".o") && !Word.starts_with("-") &&
           Paths.named(Run.Directory, Word) != Run.Output;
  });
}

} // namespace

llvm::Error Product::addBuild(const std::string &File) {
  const std::string &Real = Paths.real("/", File);
  if (llvm::is_contained(Files, Real))
    return llvm::Error::success();
  llvm::Expected<std::string> Text = readText(File, LargestInput);
  if (!Text)
    return Text.takeError();
  Files.push_back(Real);
  Folders.emplace_back(path::parent_path(Real));

  std::vector<Command> Own;
  FoundLinks Found;
  if (isBazelDump(*Text)) {
    llvm::Expected<BazelActions> Actions = readBazelActions(*Text, Real, Paths);
    if (!Actions)
      return Actions.takeError();
    Own = std::move(Actions->Compiles);
    Found = {std::move(Actions->Links), /*OnlyLinks=*/true};
  } else {
    if (llvm::Error E = readCommandList(std::exchange(*Text, {}), Real,
                                        ListKind::Compiles, Paths)
                            .moveInto(Own))
      return E;
    // The file is often a symbolic link to the build's own, or a copy of it.
    Words Candidates = {Paths.real("/", path::parent_path(File)),
                        Folders.back()};
    if (!Own.empty())
      Candidates.push_back(Own.front().Directory);
    if (llvm::Error E = findLinksNear(Candidates, Own).moveInto(Found))
      return E;
  }
  follow(std::move(Found), Own);
  llvm::move(Own, std::back_inserter(Compiles));
  return llvm::Error::success();
}

llvm::Expected<FoundLinks> Product::findLinksNear(const Words &Candidates,
                                                  llvm::ArrayRef<Command> Own) {
  const Words Configurations = configurationsOf(Own);
  for (const std::string &Folder : Candidates) {
    llvm::Expected<std::optional<FoundLinks>> Found =
        findLinks(Folder, Configurations, Paths);
    if (!Found)
      return Found.takeError();
    if (std::optional<FoundLinks> &Links = *Found) {
      Configured.push_back(Folder);
      return std::move(*Links);
    }
  }
  return FoundLinks();
}

void Product::follow(FoundLinks Found, std::vector<Command> &Own) {
  const size_t Build = Files.size() - 1;
  std::erase_if(Own, isOtherStep);
  for (const Command &Compile : llvm::make_filter_range(Own, runsCompiler))
    Steps.addDriver(Compile);
  // A few links among the compiles would pass for all that there are.
  if (!Found.Commands.empty() || llvm::all_of(Own, alsoLinks))
    for (const Command &Compile : llvm::make_filter_range(Own, alsoLinks))
      Steps.follow(Compile, Build);

  std::vector<Command> Unknown;
  for (Command &Run : Found.Commands)
    if (!Steps.follow(Run, Build))
      Unknown.push_back(std::move(Run));
  for (Command &Run : Unknown) {
    if (Run.Output.empty() && Found.OnlyLinks && !namedOutput(Run).empty())
      Run.Output = Paths.named(Run.Directory, namedOutput(Run));
    const bool Step = !Found.OnlyLinks || !Run.File.empty();
    if (!Run.Output.empty() && (!Step || takesObjects(Run, Paths)))
      Steps.addUnknown(Run, Build);
  }
  addLinkedSources(Own);
  // `ninja -t compdb` also lists the links.
  std::erase_if(Own, [this](const Command &Run) {
    return !Run.Links && Steps.Links.contains(Run.Output) &&
           !classifySource(Run.File, "", Run.program()).isSource();
  });
}

// bear lists each source of such a link as a compile of the link's output.
void Product::addLinkedSources(std::vector<Command> &Own) {
  std::map<std::pair<std::string, std::string>, Command> Linked;
  for (Command &Run : std::exchange(Steps.Compiles, {}))
    if (Steps.Links.contains(Run.Output))
      Linked[{Run.File, Run.Output}] = Run;
  if (Linked.empty())
    return;
  for (Command &Run : Own) {
    const llvm::StringRef Named = namedOutput(Run);
    std::string Output =
        Paths.named(Run.Directory, Named.empty() ? "a.out" : Named);
    Run.Links = Linked.contains({Run.File, Output});
    if (Run.Links)
      Run.Output = std::move(Output);
  }
  for (const Command &Run : Own)
    if (Run.Links)
      Linked.erase({Run.File, Run.Output});
  llvm::move(llvm::make_second_range(Linked), std::back_inserter(Own));
}

llvm::Expected<Linking> Product::resolve(llvm::ArrayRef<ParseCommand> Units,
                                         const Root &Top,
                                         llvm::ArrayRef<PluginSetting> Named) {
  // A build links before it installs, so only another can take its copies.
  if (Files.size() > 1)
    for (const std::string &Folder : Configured)
      addInstalledCopies(Folder, Steps, Paths);
  llvm::StringSet<> Objects;
  for (const ParseCommand &Unit : Units)
    Objects.insert(Paths.named(Top.directory(), Unit.Record.Output));
  // A compiler that is not understood is no link, and its unit says why.
  std::erase_if(Steps.Links, [&](const auto &Entry) {
    return Objects.contains(Entry.first);
  });
  Products Outputs(Steps, std::move(Objects), Paths);
  Resolver Inputs(Outputs, Top, Paths);
  for (const LinkCommand &Step : llvm::make_second_range(Steps.Links))
    Inputs.addLink(Step);
  llvm::Expected<std::vector<Plugin>> Plugins =
      findPlugins(Named, Top, Steps, Outputs, Inputs);
  if (!Plugins)
    return Plugins.takeError();
  Linking Result = Inputs.take();
  Result.Plugins = std::move(*Plugins);
  return Result;
}

} // namespace odrscan

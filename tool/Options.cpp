#include "tool/Options.h"
#include "index/Patterns.h"
#include "tool/Console.h"
#include "tool/ManPage.h"
#include "tool/Resources.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

#include <CLI/CLI.hpp>
#include <array>
#include <limits>
#include <map>

namespace odrscan {
namespace {

/// CLI11 leaves this group out of the help.
const char *const Hidden = "";

constexpr unsigned MostShards = 10'000;

template <typename T>
CLI::Option *addChoice(CLI::App &App, const std::string &Name, T &Target,
                       const std::map<std::string, T> &Choices,
                       const std::string &Help) {
  return App
      .add_option_function<std::string>(
          Name,
          [&Target, Choices](const std::string &Word) {
            Target = Choices.at(Word);
          },
          Help)
      ->check(CLI::IsMember(Choices).description(""))
      ->type_name(llvm::join(llvm::make_first_range(Choices), "|"));
}

void addCount(CLI::App &App, const std::string &Name, unsigned &Target,
              const std::string &Unit, const std::string &Help) {
  App.add_option(Name, Target, Help)
      ->check(CLI::Range(1, std::numeric_limits<int>::max()).description(""))
      ->type_name(Unit)
      ->capture_default_str();
}

CLI::App &addCommand(CLI::App &App, const std::string &Name, Subcommand Run,
                     const std::string &Help, Options &Chosen) {
  CLI::App &Sub = *App.add_subcommand(Name, Help);
  Sub.callback([&Chosen, Run] { Chosen.Run = Run; });
  Sub.add_option("-p", Chosen.Builds,
                 "A build folder or its compile_commands.json; repeat it for "
                 "builds that link each other (default: '.', then 'build')")
      ->allow_extra_args(false)
      ->type_name("PATH");
  Sub.add_option("--db", Chosen.Database,
                 "The database (default: odrscan.db in the first build folder)")
      ->type_name("FILE");
  Sub.add_flag("-v,--verbose", Chosen.Verbose,
               "Say why each unit is parsed, which flags are dropped and how "
               "long each pass takes");
  return Sub;
}

void addScanOptions(CLI::App &App, Options &Chosen) {
  ScanOptions &Scan = Chosen.Scan;
  App.add_option("--root", Chosen.Root,
                 "Show paths relative to this folder (default: the git top "
                 "level, else the folder of .odrscan.yaml, else the common "
                 "folder of the sources)")
      ->check(CLI::Validator(CLI::ExistingDirectory).description(""))
      ->type_name("DIR");
  App.add_flag("--generate", Chosen.Generate,
               "Have Ninja bring the build's commands and its generated "
               "headers and sources up to date first");
  addCount(App, "-j,--jobs", Scan.Jobs, "N",
           "Parses at a time (default: the cores available)");
  CLI::Option *NoShare = App.add_flag_callback(
      "--no-share", [&Scan] { Scan.Share = Sharing::None; },
      "Parse each unit alone");
  App.add_flag_callback(
         "--share-all", [&Scan] { Scan.Share = Sharing::All; },
         "Share all headers that can be shared, however small the gain")
      ->excludes(NoShare);
  addCount(App, "--time-limit", Scan.TimeLimitSeconds, "SECONDS",
           "Fail a unit that takes longer");
  addCount(App, "--memory-limit", Scan.MemoryLimitMegabytes, "MB",
           "Fail a unit that needs more memory");

  addChoice(App, "--skip-sharing-check", Scan.Disabled,
            {{"macros", SharingCheck::Macros},
             {"names", SharingCheck::Names},
             {"instances", SharingCheck::Instances}},
            "")
      ->group(Hidden);
  App.add_flag("--eager-progress", Chosen.EagerProgress)->group(Hidden);
}

void addShardOption(CLI::App &App, Options &Chosen) {
  const auto Read = [&Chosen](const std::string &Word) {
    const auto [Number, Count] = llvm::StringRef(Word).split('/');
    if (!llvm::to_integer(Number, Chosen.ShardNumber, 10) ||
        !llvm::to_integer(Count, Chosen.ShardCount, 10) ||
        Chosen.ShardNumber == 0 || Chosen.ShardNumber > Chosen.ShardCount ||
        Chosen.ShardCount > MostShards)
      throw CLI::ValidationError(
          "--shard", "expected I/N, with I from 1 to N and N at most " +
                         llvm::utostr(MostShards));
  };
  App.add_option_function<std::string>(
         "--shard", Read, "Scan only part I of N, for 'merge' to join")
      ->type_name("I/N");
}

std::string checkNotEmpty(const std::string &Name) {
  return Name.empty() ? "the file's name is empty" : "";
}

void addFilterOptions(CLI::App &App, Filter &Selected) {
  App.add_option("--program", Selected.Programs,
                 "Only the findings in this program; may be repeated")
      ->allow_extra_args(false)
      ->type_name("NAME");
  App.add_option("--path", Selected.Paths,
                 "Only the findings with a variant, unit or cause under this "
                 "path from the root; may be repeated")
      ->check(checkNotEmpty)
      ->allow_extra_args(false)
      ->type_name("PATH");
  App.add_option_function<std::vector<std::string>>(
         "--rule",
         [&Selected](const std::vector<std::string> &Names) {
           for (const std::string &Name : Names)
             Selected.Rules.push_back(*ruleNamed(Name));
         },
         "Only the findings of this rule; may be repeated")
      ->check([](const std::string &Name) {
        return ruleNamed(Name) ? ""
                               : "unknown rule '" + Name + "'; " +
                                     suggestionFor(Name, ruleNames());
      })
      ->allow_extra_args(false)
      ->type_name("RULE");
}

void addReportOptions(CLI::App &App, Options &Chosen) {
  addChoice(App, "--format", Chosen.Layout,
            {{"text", Format::Text},
             {"json", Format::Json},
             {"baseline", Format::Baseline},
             {"sarif", Format::Sarif},
             {"gitlab", Format::GitLab},
             {"junit", Format::JUnit},
             {"html", Format::Html}},
            "The report's format (default: text)");
  App.add_option("-o,--output", Chosen.Output,
                 "Write the report here instead of to stdout")
      ->check(checkNotEmpty)
      ->type_name("FILE");
  App.add_option("--baseline", Chosen.Baseline,
                 "An earlier report in the format json or baseline; only what "
                 "is new since then fails the run")
      ->check(checkNotEmpty)
      ->type_name("FILE");
  App.add_option("--source-url", Chosen.SourceUrl,
                 "In the format html, link each place to this address, in "
                 "which {path} and {line} are filled in")
      ->type_name("URL");
  addFilterOptions(App, Chosen.Selected);
  App.add_option("--link-map", Chosen.LinkMap,
                 "Write here what each link takes in and which copies it keeps")
      ->type_name("FILE");
  addChoice(App, "--fail-on", Chosen.FailOn,
            {{"error", Severity::Error},
             {"warning", Severity::Warning},
             {"never", std::nullopt}},
            "The least severity that gives exit code 1 (default: error)");
}

void addCommands(CLI::App &App, Options &Chosen) {
  CLI::App &Check = addCommand(App, "check", Subcommand::Check,
                               "Scan a build and report its findings", Chosen);
  addScanOptions(Check, Chosen);
  addReportOptions(Check, Chosen);
  CLI::App &Index = addCommand(App, "index", Subcommand::Index,
                               "Scan a build into its database", Chosen);
  addScanOptions(Index, Chosen);
  addShardOption(Index, Chosen);
  CLI::App &Merge =
      addCommand(App, "merge", Subcommand::Merge,
                 "Join the shards of a scan into one database", Chosen);
  addScanOptions(Merge, Chosen);
  Merge
      .add_option("shards", Chosen.Shards,
                  "The databases that 'index --shard' made")
      ->required()
      ->type_name("FILE");
  addReportOptions(addCommand(App, "report", Subcommand::Report,
                              "Report the findings of a database", Chosen),
                   Chosen);
  addCommand(App, "explain", Subcommand::Explain,
             "Show all that is known of a name, a finding or a rule", Chosen)
      .add_option("query", Chosen.Query,
                  "A name, mangled name or glob, a finding's id, or a rule")
      ->required()
      ->type_name("");
  CLI::App &Dump = addCommand(
      App, "dump", Subcommand::Dump,
      "Parse a build and print each unit's records, and store nothing. With "
      "--db, print the records of that database instead",
      Chosen);
  addScanOptions(*Dump.group(Hidden), Chosen);
}

template <typename T> bool isShown(const T *Part) {
  return Part->get_group() != Hidden;
}

OptionHelp helpOf(const CLI::Option &Option) {
  OptionHelp Help{
      Option.get_name(Option.get_positional(), /*all_options=*/true),
      Option.get_type_name(), Option.get_description()};
  // That of --jobs is the machine's, and its text says so.
  if (!Option.get_default_str().empty() && !Option.check_lname("jobs"))
    Help.Text += " (default: " + Option.get_default_str() + ")";
  return Help;
}

void printManPage(const CLI::App &App) {
  std::vector<CommandHelp> Commands;
  for (const CLI::App *Sub : App.get_subcommands(isShown<CLI::App>)) {
    Commands.push_back({Sub->get_name(), Sub->get_description()});
    for (const CLI::Option *Each : Sub->get_options(isShown<CLI::Option>))
      Commands.back().Options.push_back(helpOf(*Each));
  }
  writeManPage(Commands, ODRSCAN_VERSION, llvm::outs());
}

/// The command that the arguments name, or null.
const CLI::App *commandIn(const CLI::App &App) {
  const auto Named = App.get_subcommands();
  return Named.empty() ? nullptr : Named.front();
}

llvm::Error usageError(std::string Problem, const CLI::App &App) {
  const CLI::App *Command = commandIn(App);
  Problem.front() = llvm::toLower(Problem.front());
  return llvm::createStringError(
      Problem + "\n  help: run 'odrscan " +
      (Command != nullptr ? Command->get_name() + " " : "") + "--help'");
}

std::string unknownCommand(const std::string &Word, const CLI::App &App) {
  if (Word.starts_with("-"))
    return "expected a command before '" + Word + "'";
  std::vector<llvm::StringRef> Names;
  for (const CLI::App *Sub : App.get_subcommands(isShown<CLI::App>))
    Names.emplace_back(Sub->get_name());
  return "unknown command '" + Word + "'; " + suggestionFor(Word, Names);
}

std::string unknownArgument(const std::string &Word, const CLI::App &Command) {
  if (!Word.starts_with("-"))
    return "unexpected argument '" + Word + "'; a build is named with -p";
  std::string Problem =
      "'" + Command.get_name() + "' has no option '" + Word + "'";
  const llvm::StringRef Typed = llvm::StringRef(Word).split('=').first;
  for (const CLI::Option *Each : Command.get_options(isShown<CLI::Option>))
    if (const std::string Name = Each->get_name();
        Typed.edit_distance(Name) <= Name.size() / 4)
      return Problem + "; " + suggestionFor(Typed, {Name});
  return Problem;
}

/// Names the first word that nothing took. The others often follow from it.
std::string describeExtras(const CLI::App &App) {
  const CLI::App *Command = commandIn(App);
  const bool AtTop = Command == nullptr || App.remaining_size() != 0;
  std::vector<std::string> Words = (AtTop ? App : *Command).remaining();
  if (Words.size() > 1 && Words.front() == "--")
    Words.erase(Words.begin());
  if (Command == nullptr || (AtTop && Words.front().starts_with("-")))
    return unknownCommand(Words.front(), App);
  return unknownArgument(Words.front(), *Command);
}

/// Scripts rely on text whatever the file is called, so this only speaks up.
void noteFormatOf(const std::string &Output) {
  constexpr std::array<std::pair<const char *, const char *>, 6> Endings = {
      {{".html", "html"},
       {".htm", "html"},
       {".sarif", "sarif"},
       {".sarif.json", "sarif"},
       {".json", "json"},
       {".xml", "junit"}}};
  for (const auto &[Ending, Name] : Endings)
    if (llvm::StringRef(Output).ends_with_insensitive(Ending))
      return printWarning("'" + Output +
                          "' gets a text report, since no format is named\n  "
                          "help: add --format " +
                          Name + ", or --format text if that is meant");
}

} // namespace

llvm::Expected<std::optional<Options>> parseOptions(int Count, char **Words) {
  Options Chosen;
  Chosen.Scan.Jobs = defaultJobs();

  CLI::App App("Finds One Definition Rule violations in C and C++ builds.",
               "odrscan");
  App.set_version_flag("--version", "odrscan " ODRSCAN_VERSION);
  App.footer("Exit codes: 0 passed, 1 a finding reaches --fail-on, 2 wrong "
             "usage or\nunusable input, 3 a unit could not be parsed or a "
             "shard is missing.");
  App.require_subcommand(0, 1);
  const CLI::Option *ManPage = App.add_flag("--man-page")->group(Hidden);
  addCommands(App, Chosen);

  try {
    App.parse(Count, Words);
  } catch (const CLI::Success &Request) {
    App.exit(Request);
    return std::nullopt;
  } catch (const CLI::ExtrasError &) {
    return usageError(describeExtras(App), App);
  } catch (const CLI::ParseError &Problem) {
    return usageError(Problem.what(), App);
  }
  if (*ManPage) {
    printManPage(App);
    return std::nullopt;
  }
  if (commandIn(App) == nullptr)
    return usageError(
        "expected a command: check, index, merge, report or explain", App);
  if (const CLI::Option *Layout =
          commandIn(App)->get_option_no_throw("--format");
      Layout != nullptr && Layout->empty())
    noteFormatOf(Chosen.Output);
  if (Chosen.Builds.empty())
    Chosen.Builds.emplace_back();
  return Chosen;
}

std::vector<std::string> recheckWords(const Options &Chosen) {
  std::vector<std::string> Words = {"odrscan", "check"};
  const auto Add = [&Words](const char *Name, const std::string &Value) {
    if (!Value.empty())
      llvm::append_values(Words, Name, Value);
  };
  for (const std::string &Build : Chosen.Builds)
    Add("-p", Build);
  Add("--db", Chosen.Database);
  Add("--root", Chosen.Root);
  Add("--baseline", Chosen.Baseline);
  Add("--fail-on", Chosen.FailOn == Severity::Warning ? "warning" : "");
  if (Chosen.Generate)
    Words.emplace_back("--generate");
  return Words;
}

} // namespace odrscan

#include "tool/ManPage.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringExtras.h"

namespace odrscan {
namespace {

constexpr llvm::StringLiteral Opening = R"(.nh
.ad l
.SH NAME
odrscan \- find One Definition Rule violations in C and C++ builds
.SH SYNOPSIS
.B odrscan
.I command
.RI [ option ...]
.br
.B odrscan
.RI [ command ]
.B \-\-help
.br
.B odrscan \-\-version
.SH DESCRIPTION
.B odrscan
reads a build's compile and link commands, parses each unit with Clang and
replays each link, with nothing built.
A finding shows the variants, the macro or flag behind them, and the copy that
the linker keeps.
Standard output holds the report and nothing else.
)";

constexpr llvm::StringLiteral Closing = R"(.SH EXIT STATUS
.TP
.B 0
Every unit was checked or skipped for a stated reason, and no finding reaches
.BR \-\-fail\-on .
.TP
.B 1
A finding reaches
.BR \-\-fail\-on .
.TP
.B 2
Wrong usage or unusable input.
.TP
.B 3
No such finding, but a unit could not be parsed or a shard is missing.
.SH FILES
.TP
.I compile_commands.json
The build's units.
.TP
.I link_commands.json
Its links, beside that file, unless Ninja, CMake or Bazel knows them.
.TP
.I odrscan.db
The database, from which the next scan reuses every unit that has not changed.
.TP
.I .odrscan.yaml
Settings and suppressions, in the root.
.SH EXAMPLES
.EX
cmake \-B build \-G Ninja \-DCMAKE_EXPORT_COMPILE_COMMANDS=ON
odrscan check \-p build \-\-generate
odrscan explain definition\-mismatch
odrscan report \-\-format html \-o report.html
.EE
.SH SEE ALSO
The manual starts at
.IR share/doc/odrscan/README.md ,
below the prefix of the installation.
)";

/// \p Text as roff that prints it as typed, even at the start of a line.
std::string escape(llvm::StringRef Text) {
  std::string Result = "\\&";
  for (const char Letter : Text) {
    if (Letter == '\\')
      Result += "\\e";
    else if (Letter == '-')
      Result += "\\-";
    else if (Letter == '\'')
      Result += "\\(aq";
    else
      Result += Letter;
  }
  return Result;
}

bool isPositional(const OptionHelp &Option) {
  return !Option.Names.starts_with("-");
}

void writeCommand(const CommandHelp &Command, llvm::raw_ostream &OS) {
  OS << ".TP\n\\fB" << Command.Name << "\\fR";
  const auto Operands = llvm::make_filter_range(Command.Options, isPositional);
  for (const OptionHelp &Each : Operands)
    OS << " \\fI" << Each.Names << "\\fR";
  OS << '\n' << escape(Command.Text) << ".\n";
  for (const OptionHelp &Each : Operands)
    OS << ".br\n.IR " << Each.Names << " :\n" << escape(Each.Text) << ".\n";
}

void writeOption(const OptionHelp &Option, llvm::raw_ostream &OS) {
  OS << ".TP\n";
  llvm::ListSeparator Comma;
  for (const llvm::StringRef Name : llvm::split(Option.Names, ','))
    OS << Comma << "\\fB" << escape(Name) << "\\fR";
  OS << " \\fI" << escape(Option.Value) << "\\fR\n"
     << escape(Option.Text) << ".\n";
}

/// "check, report"
std::string commandsWith(const OptionHelp &Option,
                         llvm::ArrayRef<CommandHelp> Commands) {
  std::vector<llvm::StringRef> Names;
  for (const CommandHelp &Each : Commands)
    if (llvm::is_contained(Each.Options, Option))
      Names.push_back(Each.Name);
  return Names.size() == Commands.size() ? "every command"
                                         : llvm::join(Names, ", ");
}

void writeOptions(llvm::ArrayRef<CommandHelp> Commands, llvm::raw_ostream &OS) {
  std::vector<OptionHelp> Written;
  std::string Heading;
  for (const CommandHelp &Command : Commands)
    for (const OptionHelp &Each : Command.Options) {
      if (isPositional(Each) || llvm::is_contained(Written, Each))
        continue;
      if (std::string Takers = commandsWith(Each, Commands);
          Takers != Heading) {
        Heading = std::move(Takers);
        OS << ".SS For " << Heading << '\n';
      }
      writeOption(Written.emplace_back(Each), OS);
    }
}

} // namespace

void writeManPage(llvm::ArrayRef<CommandHelp> Commands, llvm::StringRef Version,
                  llvm::raw_ostream &OS) {
  OS << R"(.TH ODRSCAN 1 "" "odrscan )" << Version << "\"\n"
     << Opening << ".SH COMMANDS\n";
  for (const CommandHelp &Each : Commands)
    writeCommand(Each, OS);
  OS << ".SH OPTIONS\n";
  writeOptions(Commands, OS);
  OS << Closing;
}

} // namespace odrscan

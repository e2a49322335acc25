#include "analyzer/links/DriverLink.h"
#include "analyzer/commands/Dialect.h"
#include "analyzer/commands/Options.h"
#include "analyzer/commands/Program.h"
#include "analyzer/commands/ResponseFiles.h"
#include "analyzer/commands/Source.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/ADT/StringSet.h"

namespace odrscan {
using namespace clang::options;
namespace {

/// Stands for the command's own words when a driver is asked.
constexpr const char *Marker = "odrscan-inputs";

bool stopsBeforeLinking(llvm::StringRef Word) {
  return llvm::is_contained({"-c", "-S", "-E", "-M", "-MM", "-fsyntax-only",
                             "--precompile", "-cc1", "-###", "--version"},
                            Word);
}

/// Whether \p F changes what the driver adds.
bool isMode(const Flag &F) {
  return F.is(OPT_shared, OPT_static, OPT_static_pie, OPT_pie, OPT_no_pie,
              OPT_r, OPT_rdynamic, OPT_nostdlib, OPT_nostdlibxx,
              OPT_nodefaultlibs, OPT_nostartfiles, OPT_nolibc, OPT_pthread,
              OPT_pg, OPT_coverage, OPT_rtlib_EQ, OPT_unwindlib_EQ,
              OPT_fsanitize_EQ, OPT_fno_sanitize_EQ, OPT_fopenmp,
              OPT_fopenmp_EQ, OPT_fprofile_arcs, OPT_fprofile_generate,
              OPT_fprofile_instr_generate, OPT_fsplit_stack, OPT_specs_EQ,
              OPT_specs) ||
         F.Spelling.front().starts_with("-static-lib") ||
         F.Spelling.front().starts_with("-shared-lib") ||
         F.Spelling.front().starts_with("--driver-mode=");
}

/// Appends what the driver passes on to the linker for \p F.
void forward(const Flag &F, Words &Own) {
  if (F.is(OPT_Wl_COMMA)) {
    for (const llvm::StringRef Word : llvm::split(F.Value, ','))
      if (!Word.empty())
        Own.emplace_back(Word);
  } else if (F.is(OPT_INPUT, OPT_Xlinker)) {
    Own.emplace_back(F.Value);
  } else if (F.is(OPT_l, OPT_L, OPT_o, OPT_e, OPT_u, OPT_z, OPT_rpath) ||
             F.isInGroup(OPT_T_Group)) {
    llvm::append_range(Own, F.Spelling);
  } else if (F.is(OPT_shared, OPT_r, OPT__no_undefined)) {
    Own.push_back(F.Option.getPrefixedName().str());
  }
}

/// The linker's words, from the real driver or else from Clang's.
Words linkerLine(const std::string &Program, bool CXX, Words Arguments,
                 PathCache &Paths) {
  Arguments.push_back(std::string("-Wl,") + Marker);
  Words Asked = {Program, "-###"};
  llvm::append_range(Asked, Arguments);
  const auto Answer = llvm::expectedToOptional(runProgram(std::move(Asked)));
  if (Answer && Answer->Succeeded)
    for (const llvm::StringRef Line : llvm::split(Answer->Err, '\n'))
      if (Line.starts_with(" ") && Line.contains(Marker))
        for (Command &Run : splitShellLine(Line, "/", Paths))
          if (llvm::is_contained(llvm::drop_begin(Run.Arguments), Marker))
            return std::move(Run.Arguments);
  return defaultLinkerLine(std::move(Arguments), CXX);
}

/// What a driver's flags ask of it.
struct DriverRequest {
  Words Own;  ///< For the linker.
  Words Mode; ///< Those that decide what the driver adds.
  llvm::StringSet<> Sources;
  llvm::StringRef Linker;
  bool LinkTimeOptimized = false;
  bool CompilesHeader = false;
};

DriverRequest requestOf(llvm::ArrayRef<Flag> Flags, const Command &Run,
                        PathCache &Paths) {
  DriverRequest Asked;
  llvm::StringRef Explicit;
  for (const Flag &F : Flags) {
    forward(F, Asked.Own);
    addSelection(F, Run.Directory, Paths, Asked.Mode);
    if (isMode(F)) {
      llvm::append_range(Asked.Mode, F.Spelling);
    } else if (F.is(OPT_x)) {
      Explicit = F.Value;
    } else if (F.is(OPT_fuse_ld_EQ, OPT_ld_path_EQ)) {
      Asked.Linker = F.Value;
    } else if (F.is(OPT_flto_EQ, OPT_fno_lto)) {
      Asked.LinkTimeOptimized = F.is(OPT_flto_EQ);
    } else if (F.is(OPT_INPUT)) {
      const SourceKind Kind = classifySource(F.Value, Explicit, Run.program());
      Asked.CompilesHeader |= Kind.Header;
      if (Kind.isSource())
        Asked.Sources.insert(F.Value);
    }
  }
  return Asked;
}

} // namespace

const LinkerWords &DriverLinks::frame(const Command &Run, const Words &Mode) {
  Words Key = Mode;
  const std::string &Name = Run.Arguments.front();
  Key.push_back(!Name.contains('/') ? Name : Paths.named(Run.Directory, Name));
  const auto [Entry, New] = Frames.try_emplace(std::move(Key));
  if (New) {
    const Words Line = linkerLine(findProgram(Run.Directory, Name),
                                  isCXXDriver(Run.program()), Mode, Paths);
    const auto Middle = llvm::find(Line, Marker);
    if (Middle != Line.end())
      Entry->second = {.Program = Line.front(),
                       .Before = {Line.begin() + 1, Middle},
                       .After = {Middle + 1, Line.end()}};
  }
  return Entry->second;
}

std::optional<LinkCommand> DriverLinks::parse(const Command &Run) {
  if (llvm::any_of(Run.Arguments, stopsBeforeLinking))
    return std::nullopt;
  const auto Flags = llvm::expectedToOptional(
      Reader.read(llvm::ArrayRef(Run.Arguments).drop_front()));
  if (!Flags)
    return std::nullopt;

  DriverRequest Asked = requestOf(*Flags, Run, Paths);
  if (Asked.CompilesHeader)
    return std::nullopt;

  LinkCommand Result;
  Result.doubt(expandResponseFiles(Asked.Own, Run.Directory));
  LinkerWords Line = frame(Run, Asked.Mode);
  if (Line.Before.empty())
    Result.doubt("its driver does not say what it adds to the link");
  Line.Own = std::move(Asked.Own);
  if (!Asked.Linker.empty())
    Line.Program = Asked.Linker;
  parseLinkerWords(Line, Result);
  for (Operand &Each : Result.Operands)
    if (Each.Is == Operand::Form::File &&
        Asked.Sources.contains(Each.Input.Path))
      Each.Is = Operand::Form::Source;
  Result.Record.CXXDriver = isCXXDriver(Run.program());
  Result.Record.DropsCode |= Asked.LinkTimeOptimized;
  return Result;
}

} // namespace odrscan

#include "analyzer/links/Recipe.h"
#include "analyzer/links/Archiver.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace path = llvm::sys::path;
namespace {

FileKind kindByName(llvm::StringRef Path) {
  const llvm::StringRef Name = path::filename(Path);
  if (Name.ends_with(".a"))
    return FileKind::Archive;
  if (Name.ends_with(".o"))
    return FileKind::Object;
  return Name.ends_with(".so") || Name.contains(".so.")
             ? FileKind::SharedLibrary
             : FileKind::Executable;
}

/// The words of cp, ln, install and the like that name files.
Words fileOperands(llvm::StringRef Tool,
                   llvm::ArrayRef<std::string> Arguments) {
  Words Files;
  while (!Arguments.empty()) {
    const llvm::StringRef Word = Arguments.consume_front();
    if (!Word.starts_with("-"))
      Files.emplace_back(Word);
    else if (Tool == "install" && llvm::is_contained({"-g", "-m", "-o"}, Word))
      Arguments = Arguments.drop_front(Arguments.empty() ? 0 : 1);
  }
  return Files;
}

} // namespace

bool Recipe::isDriver(llvm::StringRef Program) const {
  return Known.contains(Program) ||
         llvm::is_contained({"c++", "cc", "clang", "clang++", "g++", "gcc",
                             "gfortran", "mpic++", "mpicc", "mpicxx"},
                            ToolName(Program).Tool);
}

bool Recipe::follow(const Command &Run, size_t Build) {
  if (Run.Arguments.empty())
    return false;
  const llvm::StringRef Program = Run.program();
  const llvm::ArrayRef Arguments = llvm::ArrayRef(Run.Arguments).drop_front();
  if (Program == "cmake" && Arguments.size() > 1 && Arguments[0] == "-E")
    return followFileTool(Run.Directory, Arguments[1], Arguments.drop_front(2));
  if (ToolName(Program).Tool == "ar")
    return followArchiver(Run, Build);
  if (isDriver(Program) || linkerNamed(Program))
    return followLink(Run, Build);
  return llvm::is_contained({":", "ranlib", "strip"}, ToolName(Program).Tool) ||
         followFileTool(Run.Directory, Program, Arguments);
}

bool Recipe::followLink(const Command &Run, size_t Build) {
  const bool ByDriver = isDriver(Run.program());
  std::optional<LinkCommand> Parsed;
  if (ByDriver) {
    Parsed = Drivers.parse(Run);
    if (!Parsed)
      return llvm::is_contained(Run.Arguments, "-c");
  } else {
    parseLinkerWords({.Program = Run.Arguments.front(),
                      .Own = {Run.Arguments.begin() + 1, Run.Arguments.end()}},
                     Parsed.emplace());
  }
  Link &Record = Parsed->Record;
  const bool NamesOutput = !Record.Output.empty() && Record.Output != "a.out";
  // With no input it only asks a question, unless a lost file lists the inputs.
  if (llvm::all_of(Parsed->Operands,
                   [](const Operand &Each) {
                     return Each.Input.FromDriver ||
                            Each.Input.Path.starts_with("@");
                   }) &&
      (Run.Problem.empty() || (!NamesOutput && Run.Output.empty())))
    return false;
  if (!NamesOutput)
    Record.Output = Run.Output.empty() ? "a.out" : Run.Output;
  const std::string Output = Paths.named(Run.Directory, Record.Output);
  // A recorder also sees the linker that a driver starts.
  if (!ByDriver && Links.contains(Output) &&
      isDriver(Links.at(Output).Record.Driver))
    return true;
  Record.Output = Output;
  Record.Driver = Run.program();
  Parsed->Directory = Run.Directory;
  Parsed->Build = Build;
  Parsed->doubt(Run.Problem);
  for (const Operand &Each : Parsed->Operands)
    if (Each.Is == Operand::Form::Source)
      Compiles.push_back({Run.Directory, Run.Arguments,
                          Paths.named(Run.Directory, Each.Input.Path), Output,
                          Run.Problem, /*Links=*/true});
  Links[Output] = std::move(*Parsed);
  return true;
}

bool Recipe::followArchiver(const Command &Run, size_t Build) {
  const std::optional<ArchiverCommand> Parsed = parseArchiver(Run, Paths);
  if (!Parsed)
    return false;
  if (Parsed->changesArchive()) {
    LinkCommand &Archive = Links[Parsed->Archive];
    if (Removed.erase(Parsed->Archive))
      Archive = {};
    Archive.Record.Output = Parsed->Archive;
    Archive.Record.Kind = FileKind::Archive;
    Archive.Record.Driver = Run.program();
    Archive.Directory = Run.Directory;
    Archive.Build = Build;
    Archive.doubt(Run.Problem);
    applyArchiver(*Parsed, Archive);
  } else if (Parsed->Operation == 'x' && Links.contains(Parsed->Archive)) {
    for (const Operand &Member : Links.at(Parsed->Archive).Operands)
      addCopy(Member.Input.Path,
              Paths.named(Run.Directory, path::filename(Member.Input.Path)));
  }
  return true;
}

bool Recipe::followFileTool(llvm::StringRef Directory, llvm::StringRef Tool,
                            llvm::ArrayRef<std::string> Arguments) {
  Words Files = fileOperands(Tool, Arguments);
  if (Tool == "rm" || Tool == "remove") {
    for (const std::string &File : Files)
      Removed.insert(Paths.named(Directory, File));
    return true;
  }
  // The names that this gives a library follow from its own.
  if (Tool == "cmake_symlink_library" || Tool == "cmake_symlink_executable")
    return true;
  if (Files.size() < 2 ||
      !llvm::is_contained({"copy", "copy_if_different", "cp", "create_symlink",
                           "install", "ln", "mv", "rename"},
                          Tool))
    return false;
  const bool Symbolic =
      Tool == "create_symlink" ||
      (Tool == "ln" && llvm::any_of(Arguments, [](llvm::StringRef Word) {
         return Word.starts_with("-") && Word.contains('s');
       }));
  const std::string Target = Paths.named(Directory, Files.back());
  // The target may be a folder or a file, and need not exist to say which.
  for (const std::string &File : llvm::drop_end(Files))
    for (const std::string &To :
         {Target, Paths.named(Target, path::filename(File))})
      addCopy(Paths.named(Symbolic ? path::parent_path(To) : Directory, File),
              To);
  return true;
}

void Recipe::addUnknown(const Command &Run, size_t Build) {
  if (Links.contains(Run.Output) || Copies.contains(Run.Output))
    return;
  LinkCommand &Unknown = Links[Run.Output];
  Unknown.Record = {.Output = Run.Output,
                    .Kind = kindByName(Run.Output),
                    .Driver = Run.program().str()};
  Unknown.Directory = Run.Directory;
  Unknown.Build = Build;
  Unknown.doubt("its command, which runs '" + Run.program() +
                "', is not understood");
  for (const std::string &Word : Run.Arguments)
    if (kindByName(Word) != FileKind::Executable && !Word.starts_with("-") &&
        Paths.named(Run.Directory, Word) != Run.Output)
      Unknown.Operands.push_back({.Input = {Word}});
}

} // namespace odrscan

#include "analyzer/links/Resolver.h"
#include "analyzer/commands/Source.h"
#include "index/InputText.h"
#include "llvm/ADT/StringExtras.h"
#include "llvm/Support/Path.h"

namespace odrscan {
namespace path = llvm::sys::path;
namespace {

/// For one link. A few scripts that each name the next twice stand for more
/// inputs than memory holds.
constexpr size_t MostScripts = 2000;
constexpr size_t DeepestScripts = 100;

/// Whether \p Path is named like a library of a compiler, libc or libstdc++.
bool isToolchainLibrary(llvm::StringRef Path) {
  static constexpr llvm::StringLiteral Names =
      "anl asan atomic c c++ c++abi c_nonshared dl gcc gcc_eh gcc_s gomp m "
      "mvec pthread quadmath resolv rt ssp stdc++ stdc++exp stdc++fs supc++ "
      "tsan ubsan util";
  llvm::StringRef Name = path::filename(Path);
  // Libtool names the start files itself.
  if (Name.starts_with("ld-") ||
      (Name.ends_with(".o") && Name.ltrim("S").starts_with("crt")))
    return true;
  Name = Name.split('.').first.rtrim("-0123456789");
  return Name.consume_front("lib") &&
         llvm::is_contained(llvm::split(Names, ' '), Name);
}

/// The file names that -l\p Name looks for in each folder.
Words libraryNames(llvm::StringRef Name, bool Static) {
  if (Name.consume_front(":"))
    return {Name.str()};
  const std::string Stem = "lib" + Name.str();
  return Static ? Words{Stem + ".a"} : Words{Stem + ".so", Stem + ".a"};
}

std::string withOrigin(llvm::StringRef Folder, llvm::StringRef Module) {
  if (Folder.consume_front("$ORIGIN") || Folder.consume_front("${ORIGIN}"))
    return (path::parent_path(Module) + Folder).str();
  return Folder.str();
}

} // namespace

void Resolver::setFolders() {
  const auto Add = [this](llvm::StringRef Folder) {
    const bool Rooted =
        Folder.consume_front("=") || Folder.consume_front("$SYSROOT");
    const std::string &Real = Paths.real(
        Current.Directory, (Rooted ? Current.Sysroot : "") + Folder.str());
    if (!llvm::is_contained(Folders, Real))
      Folders.push_back(Real);
  };
  Folders.clear();
  llvm::for_each(Current.Folders, Add);
  OwnFolders = Folders.size();
  llvm::for_each(Current.DriverFolders, Add);
  if (Current.Record.Uses != Linker::Bfd)
    return;
  // GNU ld's built-in script adds these.
  for (llvm::StringRef Folder : Current.DriverFolders)
    if (Folder.consume_front("/usr/lib/") && !Folder.contains('/'))
      Add("=/usr/local/lib/" + Folder.str());
  for (const char *Folder : {"=/usr/local/lib64", "=/usr/lib64",
                             "=/usr/local/lib", "=/lib", "=/usr/lib"})
    Add(Folder);
}

void Resolver::addLink(LinkCommand Step) {
  Current = std::move(Step);
  ScriptsRead = 0;
  setFolders();
  for (llvm::ArrayRef Rest = Current.Operands; !Rest.empty();) {
    const uint32_t Lazy = Rest.front().Lazy;
    const auto Run = Rest.take_while(
        [Lazy](const Operand &Each) { return Each.Lazy == Lazy; });
    if (Lazy != 0)
      addLazyArchive(Run);
    else
      for (const Operand &Each : Run)
        addOperand(Each);
    Rest = Rest.drop_front(Run.size());
  }
  Link &Record = Current.Record;
  addExports(Current.VersionScripts, Record.VersionScript);
  addExports(Current.DynamicLists, Record.DynamicList);
  if (!Current.Entry.empty() && !llvm::isDigit(Current.Entry.front()))
    Record.Required.push_back(Current.Entry);
  else if (Current.Entry.empty() && Record.Kind == FileKind::Executable)
    Record.Required.emplace_back("_start");
  Record.Output = Top.relative(Record.Output);
  Record.Problem = Top.scrub(Record.Problem);
  Result.Links.push_back(std::move(Record));
}

void Resolver::addOperand(const Operand &Each) {
  const std::string &Name = Each.Input.Path;
  std::string Missing = Paths.named(Current.Directory, Name);
  std::optional<Found> File;
  switch (Each.Is) {
  case Operand::Form::Source:
    File = Found{objectInLink(Current.Record.Output, Missing), /*Made=*/true};
    break;
  case Operand::Form::Library: {
    const Words Names = libraryNames(Name, Each.Static);
    File = orInstalled(search(Folders, Names), Names);
    Missing = "-l" + Name;
    break;
  }
  case Operand::Form::File:
    File = orInstalled(Files.find(Current.Directory, Name),
                       path::filename(Name).str());
    break;
  case Operand::Form::Script:
    File = Files.find(Current.Directory, Name);
    File = File ? File : search(Folders, Name);
    if (!File || !std::holds_alternative<Script>(read(File->Path))) {
      Current.doubt("its linker script '" + Name + "' cannot be read");
      return;
    }
  }
  // What is not there stays among the inputs, as one that cannot be read.
  addFile(File.value_or(Found{Missing, /*Made=*/true}), Each);
}

void Resolver::addFile(const Found &File, const Operand &As) {
  if (!File.Made) {
    DiskFile &Content = use(File.Path);
    if (const auto *Text = std::get_if<Script>(&Content)) {
      addScript(*Text, File.Path, As);
      return;
    }
    if (auto *Library = std::get_if<Binary>(&Content))
      Library->Record.Toolchain |= As.Input.FromDriver;
  }
  Current.Record.Inputs.emplace_back(As.Input).Path = Top.relative(File.Path);
}

void Resolver::addScript(const Script &Text, llvm::StringRef Path,
                         const Operand &As) {
  if (llvm::is_contained(OpenScripts, Path)) {
    Current.doubt("its linker script '" + Path + "' includes itself");
    return;
  }
  if (++ScriptsRead > MostScripts || OpenScripts.size() == DeepestScripts) {
    Current.doubt("its linker script '" + Path + "' is past the limit of " +
                  llvm::Twine(MostScripts) + " scripts, nested " +
                  llvm::Twine(DeepestScripts) +
                  " deep; look for one that is included many times");
    return;
  }
  Link &Record = Current.Record;
  llvm::append_range(Record.Required, Text.Required);
  llvm::append_range(Record.Provided, Text.Provided);
  llvm::append_range(Record.VersionScript, Text.Versions);
  Record.DropsCode |= Text.DropsCode;
  if (Current.Entry.empty())
    Current.Entry = Text.Entry;
  for (const std::string &Folder : Text.Folders)
    Folders.push_back(Paths.real(Current.Directory, Folder));

  const uint32_t GroupsBefore =
      std::exchange(Current.Groups, Current.Groups + Text.Groups);
  const std::string &Sysroot = Paths.real("/", Current.Sysroot);
  OpenScripts.emplace_back(Path);
  for (const ScriptInput &Input : Text.Inputs) {
    Operand Each = As;
    Each.Input.AsNeeded |= Input.AsNeeded;
    if (Each.Input.Group == 0 && Input.Group != 0)
      Each.Input.Group = GroupsBefore + Input.Group;
    llvm::StringRef Name = Input.Name;
    const bool Library = Name.consume_front("-l");
    Each.Is = Library ? Operand::Form::Library : Operand::Form::File;
    Each.Input.Path = Name;
    if (Name.starts_with("/") && Path.starts_with(Sysroot + "/")) {
      Each.Input.Path.insert(0, Sysroot);
    } else if (!Library) {
      Words Where = {path::parent_path(Path).str(), Current.Directory};
      llvm::append_range(Where, Folders);
      Each.Input.Path =
          search(Where, Input.Name).value_or(Found{Input.Name}).Path;
    }
    addOperand(Each);
  }
  OpenScripts.pop_back();
}

void Resolver::addExports(const Words &Scripts,
                          std::vector<ExportPattern> &Into) {
  for (const std::string &Name : Scripts) {
    std::optional<Found> File = Files.find(Current.Directory, Name);
    File = File ? File : search(Folders, Name);
    const auto Text =
        llvm::expectedToOptional(readText(File.value_or(Found()).Path));
    if (const auto Patterns =
            Text ? llvm::expectedToOptional(parseVersionScript(*Text))
                 : std::nullopt)
      llvm::append_range(Into, *Patterns);
    else
      Current.doubt("its list of exports '" + Name + "' cannot be read");
  }
}

void Resolver::addLazyArchive(llvm::ArrayRef<Operand> Objects) {
  std::vector<LinkInput> &Inputs = Current.Record.Inputs;
  const size_t Before = Inputs.size();
  for (const Operand &Each : Objects)
    addOperand(Each);
  Link Archive{.Kind = FileKind::Archive, .Driver = "--start-lib"};
  Words Members;
  for (const LinkInput &Member : llvm::drop_begin(Inputs, Before)) {
    Archive.Inputs.push_back({Member.Path});
    Members.push_back(Member.Path);
  }
  if (Members.empty())
    return;
  const auto [Entry, New] = LazyArchives.try_emplace(Members);
  if (New) {
    const std::string Stem = path::parent_path(Members.front()).str();
    const unsigned Count = ++LazyNames[Stem];
    Entry->second = Archive.Output =
        Stem + "[lib" + (Count > 1 ? llvm::utostr(Count) : "") + "]";
    Result.Links.push_back(std::move(Archive));
  }
  Inputs.resize(Before + 1);
  Inputs.back().Path = Entry->second;
}

std::optional<Found> Resolver::search(llvm::ArrayRef<std::string> Where,
                                      llvm::ArrayRef<std::string> Names) {
  for (const std::string &Folder : Where)
    for (const std::string &Name : Names)
      if (const std::optional<Found> &File = Files.find(Folder, Name))
        return File;
  return std::nullopt;
}

// An installation may go anywhere, by DESTDIR or --prefix. So outside the
// system's folders, a library of another build's name is taken for its copy.
std::optional<Found> Resolver::orInstalled(std::optional<Found> File,
                                           llvm::ArrayRef<std::string> Names) {
  if (File &&
      (File->Made || llvm::is_contained(llvm::drop_begin(Folders, OwnFolders),
                                        path::parent_path(File->Path))))
    return File;
  for (const std::string &Name : Names) {
    const LinkCommand *Library =
        Files.libraryOfAnotherBuild(Name, Current.Build);
    if (Library != nullptr && (!File || isCopyOf(File->Path, *Library)))
      return Found{Library->Record.Output, /*Made=*/true};
  }
  return File;
}

bool Resolver::isCopyOf(const std::string &Path, const LinkCommand &Library) {
  if (path::filename(Path) != path::filename(Library.Record.Output))
    return false;
  const auto *Copy = std::get_if<Binary>(&read(Path));
  if (Copy == nullptr || Copy->Record.Kind != FileKind::Archive)
    return true;
  return llvm::equal(Copy->Record.Objects, Library.Operands,
                     [](const PrebuiltObject &Member, const Operand &Object) {
                       return path::filename(Member.Name) ==
                              path::filename(Object.Input.Path);
                     });
}

DiskFile &Resolver::read(const std::string &Path) {
  const auto [Entry, New] = Disk.try_emplace(Path);
  if (New)
    Entry->second = readDiskFile(Path);
  return Entry->second;
}

DiskFile &Resolver::use(const std::string &Path) {
  DiskFile &Content = read(Path);
  auto *Library = std::get_if<Binary>(&Content);
  if (Library != nullptr && Library->Record.Path.empty()) {
    Library->Record.Path = Top.relative(Path);
    Library->Record.Toolchain = isToolchainLibrary(Path);
    addNeeds(Path, *Library);
  }
  return Content;
}

void Resolver::addNeeds(const std::string &Path, Binary &Library) {
  Words Where;
  for (const std::string &Folder : Current.RunFolders)
    Where.push_back(Paths.real(Current.Directory,
                               withOrigin(Folder, Current.Record.Output)));
  for (const std::string &Folder : Library.RunFolders)
    Where.push_back(Paths.real("/", withOrigin(Folder, Path)));
  Where.emplace_back(path::parent_path(Path));
  llvm::append_range(Where, Folders);
  for (std::string &Need : Library.Record.Needs) {
    const std::optional<Found> File = orInstalled(search(Where, Need), Need);
    if (!File)
      continue;
    Need = Top.relative(File->Path);
    if (!File->Made)
      use(File->Path);
  }
}

bool Resolver::addLoadedLibrary(const std::string &Path) {
  const auto *Library = std::get_if<Binary>(&use(Path));
  return Library != nullptr && Library->Record.Kind == FileKind::SharedLibrary;
}

Linking Resolver::take() {
  for (DiskFile &Content : llvm::make_second_range(Disk))
    if (auto *Library = std::get_if<Binary>(&Content);
        Library != nullptr && !Library->Record.Path.empty())
      Result.Prebuilts.push_back(std::move(Library->Record));
  std::ranges::sort(Result.Links, {}, &Link::Output);
  std::ranges::sort(Result.Prebuilts, {}, &Prebuilt::Path);
  return std::move(Result);
}

} // namespace odrscan

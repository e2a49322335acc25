#include "report/link/Modules.h"
#include "report/link/Replay.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/StringMap.h"
#include "llvm/Support/Path.h"
#include <map>

namespace odrscan::linking {
namespace {

/// Of one object or member in one output. A third changes no link, and outputs
/// that take each other twice would double at every step.
constexpr unsigned MostCopies = 2;

bool looksLikeObject(llvm::StringRef Path) {
  return llvm::is_contained({".o", ".obj", ".lo"},
                            llvm::sys::path::extension(Path));
}

/// The links of \p Links, each after those whose output it takes.
std::vector<const Link *> inBuildOrder(const Linking &Links) {
  llvm::StringMap<const Link *> Unvisited;
  for (const Link &Command : Links.Links)
    Unvisited.try_emplace(Command.Output, &Command);
  std::vector<const Link *> Order;
  std::vector<std::pair<const Link *, size_t>> Open;
  auto Visit = [&](llvm::StringRef Output) {
    if (const Link *Command = std::exchange(Unvisited[Output], nullptr))
      Open.emplace_back(Command, 0);
  };
  for (const Link &Root : Links.Links) {
    for (Visit(Root.Output); !Open.empty();) {
      auto &[Command, Next] = Open.back();
      if (Next < Command->Inputs.size()) {
        Visit(Command->Inputs[Next++].Path);
      } else {
        Order.push_back(Command);
        Open.pop_back();
      }
    }
  }
  return Order;
}

class ModuleMaker {
public:
  explicit ModuleMaker(Product &Whole)
      : Whole(Whole), Table(Whole.Names.Symbols.size()) {}

  void run() {
    for (const auto &[ID, Source] : llvm::enumerate(Whole.Index.Units))
      addUnit(ID, Source);
    for (const Prebuilt &File : Whole.Index.Links.Prebuilts)
      addPrebuilt(File);
    for (Module &Library : Whole.Modules)
      connectPrebuilt(Library);
    for (const Link *Command : inBuildOrder(Whole.Index.Links)) {
      if (Command->Kind == FileKind::Archive)
        addArchive(*Command);
      else
        addLink(*Command);
    }
    addUnusedArchives();
  }

private:
  FileID addFile(InputFile File) {
    const auto ID = static_cast<FileID>(Whole.Files.size());
    ByPath[File.Path] = ID;
    Whole.Files.push_back(std::move(File));
    return ID;
  }

  FileID fileAt(const std::string &Path) {
    if (const auto Found = ByPath.find(Path); Found != ByPath.end())
      return Found->second;
    InputFile Unknown{.Path = Path, .Unknown = true};
    (looksLikeObject(Path) ? Unknown.Blind.Object : Unknown.Blind.Library) =
        Path;
    return addFile(std::move(Unknown));
  }

  void addUnit(UnitID ID, const Unit &Source) {
    InputFile File{.Path = Source.Output, .Parts = {{ID}}};
    if (Source.State != UnitState::Parsed)
      File.Blind.Object = Source.Source;
    addFile(std::move(File));
  }

  void offerParts(FileID ID) {
    for (const auto &[Part, Objects] : llvm::enumerate(Whole.Files[ID].Parts))
      for (const ObjectID Object : Objects)
        for (const Mention &Definer : Whole.Names.Objects[Object].Defines)
          Whole.Offers[Definer.Name].push_back(
              {ID, static_cast<uint32_t>(Part), &Definer});
  }

  void addPrebuilt(const Prebuilt &From) {
    InputFile File{.Path = From.Path, .Kind = From.Kind, .From = &From};
    const ObjectID First = Whole.Names.firstObjectOf(From);
    for (ObjectID ID = First; ID < First + From.Objects.size(); ++ID)
      File.Parts.push_back({ID});
    const FileID ID = addFile(std::move(File));
    if (From.Kind != FileKind::Object)
      offerParts(ID);
    if (From.Kind != FileKind::SharedLibrary)
      return;
    Whole.Files[ID].Shared = Whole.Modules.size();
    Whole.Modules.push_back({.Path = From.Path,
                             .Kind = From.Kind,
                             .Origin = ModuleOrigin::Prebuilt,
                             .File = ID});
  }

  void connectPrebuilt(Module &Library) {
    const InputFile &File = Whole.Files[Library.File];
    for (const auto &Part : File.Parts) {
      Library.Members.push_back({.Object = Part.front()});
      for (const Mention &Need : Whole.Names.Objects[Part.front()].Needs)
        if (Need.Is == Claim::Needed)
          Library.Imports.push_back({Need.Name, &Need});
    }
    for (const std::string &Path : File.From->Needs)
      if (const auto Found = ByPath.find(Path);
          Found != ByPath.end() && Whole.Files[Found->second].Shared != NoID)
        Library.Needs.push_back(Whole.Files[Found->second].Shared);
  }

  void addArchive(const Link &Command) {
    InputFile Archive{.Path = Command.Output, .Kind = FileKind::Archive};
    if (!Command.Problem.empty())
      Archive.Blind.Command = Command.Output;
    std::map<llvm::SmallVector<ObjectID, 1>, unsigned> Copies;
    for (const LinkInput &Input : Command.Inputs) {
      const FileID ID = fileAt(Input.Path);
      Named.insert(ID);
      for (const auto &Part : Whole.Files[ID].Parts)
        if (++Copies[Part] <= MostCopies)
          Archive.Parts.push_back(Part);
      Archive.Blind.add(Whole.Files[ID].Blind);
    }
    offerParts(addFile(std::move(Archive)));
  }

  static std::string doubtAbout(llvm::StringRef Output) {
    return Output.empty() ? ""
                          : "the command that makes '" + Output.str() +
                                "' was not understood";
  }

  Module &openModule(const Link &Command) {
    Module &Result = Whole.Modules.emplace_back(Module{
        .Path = Command.Output,
        .Kind = Command.Kind,
        .Command = &Command,
        .Policy = ExportPolicy(Command),
    });
    if (!Command.Problem.empty())
      Result.Blind.Command = Command.Output;
    Result.Doubt = doubtAbout(Result.Blind.Command);
    for (const LinkInput &Input : Command.Inputs) {
      const FileID ID = fileAt(Input.Path);
      Named.insert(ID);
      Result.Inputs.push_back(ID);
      if (Result.Doubt.empty() && Whole.Files[ID].Shared == NoID)
        Result.Doubt = doubtAbout(Whole.Files[ID].Blind.Command);
    }
    return Result;
  }

  void addLink(const Link &Command) {
    Module &Result = openModule(Command);
    const Replay Done(Whole, Result, Table);
    Result.File = addFile(
        {.Path = Command.Output, .Kind = Command.Kind, .Blind = Result.Blind});
    InputFile &Output = Whole.Files[Result.File];
    if (Command.Kind == FileKind::Object) {
      auto &Part = Output.Parts.emplace_back();
      llvm::DenseMap<ObjectID, unsigned> Copies;
      for (const Member &Each : Result.Members)
        if (++Copies[Each.Object] <= MostCopies)
          Part.push_back(Each.Object);
    } else if (Command.Kind == FileKind::SharedLibrary) {
      Output.Shared = Whole.Modules.size() - 1;
      for (const Mention *Definer : Done.exports())
        Whole.Offers[Definer->Name].push_back({Result.File, 0, Definer});
    }
  }

  void addUnusedArchives() {
    std::vector<bool> Linked(Whole.Names.Objects.size());
    for (const Module &Each : Whole.Modules)
      for (const Member &Held : Each.Members)
        Linked[Held.Object] = true;
    for (const auto &[ID, File] : llvm::enumerate(Whole.Files))
      if (File.Kind == FileKind::Archive && File.From == nullptr)
        addUnusedArchive(ID, Linked);
  }

  void addUnusedArchive(FileID ID, const std::vector<bool> &Linked) {
    const InputFile &File = Whole.Files[ID];
    const bool Lone = !Named.contains(ID);
    Module Result{.Path = File.Path,
                  .Kind = FileKind::Archive,
                  .Origin = Lone ? ModuleOrigin::LoneArchive
                                 : ModuleOrigin::Leftovers,
                  .File = ID,
                  .Doubt = doubtAbout(File.Blind.Command)};
    bool Unused = Lone;
    for (const auto &Part : File.Parts) {
      for (const ObjectID Object : Part) {
        const bool Left = !Lone && !Linked[Object];
        Unused |= Left;
        Result.Members.push_back(
            {.Object = Object,
             .Archive = ID,
             .Known = Left ? Certainty::NeverPulled : Certainty::Sure});
      }
    }
    if (Unused)
      Whole.Modules.push_back(std::move(Result));
  }

  Product &Whole;
  std::vector<Resolution> Table;
  llvm::StringMap<FileID> ByPath;
  llvm::DenseSet<FileID> Named; ///< By any command.
};

} // namespace

void replayLinks(Product &Whole) { ModuleMaker(Whole).run(); }

} // namespace odrscan::linking

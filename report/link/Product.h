//===--- Product.h - A build's files, modules and programs ------*- C++ -*-===//
// What replaying all links leaves behind: which objects each module holds, and
// which modules each program loads. No table of symbols is kept for a module,
// since there may be thousands of modules that hold much the same objects.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_PRODUCT_H
#define ODRSCAN_REPORT_LINK_PRODUCT_H

#include "report/link/Catalog.h"
#include "report/link/Exports.h"
#include "llvm/ADT/BitVector.h"
#include "llvm/ADT/DenseSet.h"
#include "llvm/ADT/SmallVector.h"
#include <deque>
#include <limits>
#include <optional>
#include <string>
#include <vector>

namespace odrscan::linking {

using FileID = uint32_t;
using ModuleID = uint32_t;
using ProgramID = uint32_t;

/// Stands for no file, module or symbol.
constexpr uint32_t NoID = std::numeric_limits<uint32_t>::max();

/// What the scan cannot see of a file or a link. Each names one example.
struct BlindSpots {
  std::string Object;  ///< Of a failed, skipped or missing unit.
  std::string Library; ///< That could not be read.
  std::string Command; ///< The output of one that was not understood.

  bool any() const { return !(Object + Library + Command).empty(); }
  void add(const BlindSpots &Other);
};

/// A file that a link may take.
struct InputFile {
  std::string Path;
  FileKind Kind = FileKind::Object;
  const Prebuilt *From = nullptr; ///< Null if the build makes it.
  /// One part for an object, and one for each member of an archive. A part has
  /// several objects if it was made by a relocatable link.
  std::vector<llvm::SmallVector<ObjectID, 1>> Parts;
  ModuleID Shared = NoID; ///< For a shared library.
  bool Unknown = false;   ///< Whether it is neither made nor readable.
  BlindSpots Blind;
};

/// A definition that an archive or a shared library holds ready.
struct Offer {
  FileID File = 0;
  uint32_t Part = 0;
  const Mention *Definer = nullptr;
};

/// Whether an object is really in the module that lists it.
enum class Certainty : uint8_t {
  Sure,
  /// Pulled in after an input that was not seen, which may do instead.
  AfterBlindSpot,
  /// Inferred, as one of several units of the same source.
  OneOfTwins,
  /// Inferred, as one of several sources, or for the sake of such a unit.
  Guess,
  /// A member that no link pulls out of its archive.
  NeverPulled,
};

struct Member {
  ObjectID Object = 0;
  FileID Archive = NoID;
  SymbolID PulledFor = NoID;
  Certainty Known = Certainty::Sure;
};

/// A strong reference that nothing satisfies.
struct Unresolved {
  SymbolID Name = 0;
  const Mention *Reference = nullptr;
  /// The shared library that makes it, unless it is the module's own.
  ModuleID Through = NoID;
  /// False if the linker does not look, and leaves the failure to the loader.
  bool StopsLink = true;
};

/// A definition that could have satisfied a reference, and was left out.
struct Rivalry {
  const Mention *Winner = nullptr;
  const Mention *Loser = nullptr;
  FileID WinnerFrom = NoID; ///< NoID if the command names the object.
  FileID LoserFrom = 0;
  bool Sure = true;
};

enum class ModuleOrigin : uint8_t {
  Linked,
  Prebuilt,
  /// A main, or a unit that no main needs, with the units that it needs.
  Inferred,
  /// All units of a build with no main and no links.
  WholeBuild,
  /// An archive that no link names.
  LoneArchive,
  /// An archive with members that no link pulls in.
  Leftovers,
};

struct Module {
  std::string Path;
  FileKind Kind = FileKind::Executable;
  ModuleOrigin Origin = ModuleOrigin::Linked;
  const Link *Command = nullptr;
  ExportPolicy Policy;
  FileID File = NoID;
  std::vector<Member> Members; ///< The first copy among them is kept.
  std::vector<FileID> Inputs;  ///< One for each of the command's.
  std::vector<ModuleID> Needs; ///< Its DT_NEEDED entries.
  /// One strong reference to each symbol that a library leaves to the loader.
  std::vector<Unresolved> Imports;

  std::vector<Unresolved> Undefined; ///< Unless the command allows them.

  std::vector<Rivalry> Rivalries;
  BlindSpots Blind;
  std::string Doubt; ///< Why its members may not belong together.
};

struct Program {
  std::string Name;
  /// The first is the executable, or the library that no program loads. Its
  /// libraries follow as the loader finds them, and then the plugins.
  std::vector<ModuleID> Modules;
  /// The orders in which symbols are looked up. The first is the global one at
  /// the start, and each plugin adds another.
  std::vector<std::vector<ModuleID>> Scopes;
  std::vector<ModuleID> Plugins;
};

/// A member of a module.
struct Placement {
  ModuleID In = 0;
  uint32_t Position = 0;
};

/// Sets of programs.
struct Presence {
  llvm::BitVector Once; ///< At least.
  llvm::BitVector Twice;

  /// Counts what \p Other counts as well. Nearly all symbols with several
  /// definitions have them in different programs, and this tells it cheaply.
  void add(const Presence &Other);
};

class Product {
public:
  /// Replays every link of \p Index, which must outlive the result.
  explicit Product(const Snapshot &Index);

  const Snapshot &Index;
  Catalog Names;
  std::deque<InputFile> Files;
  std::deque<Module> Modules;
  std::vector<Program> Programs;
  std::vector<llvm::SmallVector<Offer, 1>> Offers; ///< For each symbol.
  std::vector<std::vector<Placement>> Placements;  ///< For each object.
  std::vector<std::vector<ProgramID>> Users;       ///< For each module.

  std::vector<Presence> Presences; ///< For each object.

  /// Whether any shared library is the build's own, or a third party's.
  bool HasLibraries = false;

  const Member &memberAt(Placement At) const {
    return Modules[At.In].Members[At.Position];
  }

  /// "net.o", or "libzip.a(crc.o)" for a member of \p Archive.
  std::string describe(ObjectID Object, FileID Archive) const;
  std::string describe(Placement At) const {
    return describe(memberAt(At).Object, memberAt(At).Archive);
  }

  /// The name of the program that starts at a module, or else the file's name.
  std::string nameOf(ModuleID ID) const;

  /// \p Roots and the libraries that they need, breadth first.
  std::vector<ModuleID> withLibraries(llvm::ArrayRef<ModuleID> Roots) const;
};

} // namespace odrscan::linking

#endif

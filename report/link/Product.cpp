#include "report/link/Product.h"
#include "report/link/Infer.h"
#include "report/link/Modules.h"
#include "report/link/Programs.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/Support/Path.h"

namespace odrscan::linking {

using llvm::sys::path::filename;

void BlindSpots::add(const BlindSpots &Other) {
  for (const auto Field :
       {&BlindSpots::Object, &BlindSpots::Library, &BlindSpots::Command})
    if ((this->*Field).empty())
      this->*Field = Other.*Field;
}

void Presence::add(const Presence &Other) {
  llvm::BitVector Both = Once;
  Both &= Other.Once;
  Twice |= Both;
  Twice |= Other.Twice;
  Once |= Other.Once;
}

static std::vector<Presence> findPresences(const Product &Whole) {
  const llvm::BitVector None(Whole.Programs.size());
  std::vector<Presence> Presences(Whole.Placements.size(), {None, None});
  for (const auto &[Object, Places] : llvm::zip(Presences, Whole.Placements))
    for (const Placement At : Places)
      for (const ProgramID ID : Whole.Users[At.In])
        (Object.Once[ID] ? Object.Twice : Object.Once).set(ID);
  return Presences;
}

Product::Product(const Snapshot &Index)
    : Index(Index), Names(Index), Offers(Names.Symbols.size()),
      Placements(Names.Objects.size()) {
  replayLinks(*this);
  inferModules(*this);
  for (const auto &[ID, Each] : llvm::enumerate(Modules))
    for (const auto &[Position, Held] : llvm::enumerate(Each.Members))
      Placements[Held.Object].push_back(
          {static_cast<ModuleID>(ID), static_cast<uint32_t>(Position)});
  HasLibraries = llvm::any_of(Files, [](const InputFile &File) {
    return File.Kind == FileKind::SharedLibrary &&
           (File.From == nullptr || !File.From->Toolchain);
  });
  Programs = findPrograms(*this);
  Users.resize(Modules.size());
  for (const auto &[ID, Each] : llvm::enumerate(Programs))
    for (const ModuleID Loaded : Each.Modules)
      Users[Loaded].push_back(ID);
  Presences = findPresences(*this);
}

std::string Product::describe(ObjectID Object, FileID Archive) const {
  const std::string &Name = Names.Objects[Object].Name;
  if (Archive == NoID || Files[Archive].From != nullptr)
    return Name;
  if (Files[Archive].Kind != FileKind::Archive)
    return filename(Files[Archive].Path).str();
  return (filename(Files[Archive].Path) + "(" + filename(Name) + ")").str();
}

std::string Product::nameOf(ModuleID ID) const {
  if (!Users[ID].empty() && Programs[Users[ID].front()].Modules.front() == ID)
    return Programs[Users[ID].front()].Name;
  return filename(Modules[ID].Path).str();
}

std::vector<ModuleID>
Product::withLibraries(llvm::ArrayRef<ModuleID> Roots) const {
  llvm::SetVector<ModuleID, std::vector<ModuleID>> Order(Roots.begin(),
                                                         Roots.end());
  for (size_t Next = 0; Next < Order.size(); ++Next)
    Order.insert_range(Modules[Order[Next]].Needs);
  return Order.takeVector();
}

} // namespace odrscan::linking

#include "report/link/LinkMap.h"
#include "report/link/Meetings.h"
#include "llvm/ADT/STLExtras.h"
#include "llvm/Demangle/Demangle.h"
#include "llvm/Support/JSON.h"
#include <map>

namespace odrscan {
namespace linking {
namespace {

/// For each module, the object whose copy is kept, by the entity's name.
using KeptCopies = std::vector<std::map<std::string, ObjectID>>;

KeptCopies findKeptCopies(const Snapshot &Index, const Product &Whole) {
  KeptCopies Kept(Whole.Modules.size());
  for (const Hash Key : Index.disputedKeys()) {
    Copies All = emittedCopies(Whole, Key, holdersOf(Index, Key));
    const Definition &Def = *Index.variantsOf(Key).front().Def;
    const std::string Name =
        Def.Name.empty() ? llvm::demangle(All.Name.Mangled) : Def.Name;
    if (Name.empty() || Def.Kind == EntityKind::Class)
      continue;
    // Hidden mentions make one circle for each module.
    for (Mention &Each : All.Mentions)
      Each.Visible = Visibility::Hidden;
    forEachCircle(Whole, All.Name, All.Mentions, [&](const Circle &Joined) {
      if (Joined.Winner.Of != nullptr)
        Kept[Joined.Winner.At.In][Name] = Joined.Winner.Of->Object;
    });
  }
  return Kept;
}

/// Paths and symbols are bytes, and JSON is UTF-8.
llvm::json::Value text(llvm::StringRef Bytes) {
  return llvm::json::isUTF8(Bytes) ? Bytes.str() : llvm::json::fixUTF8(Bytes);
}

void writeMember(const Product &Whole, const Member &Held,
                 llvm::json::OStream &JSON) {
  JSON.attribute("object", text(Whole.Names.Objects[Held.Object].Name));
  if (Whole.Names.isUnit(Held.Object))
    JSON.attribute("source", text(Whole.Index.Units[Held.Object].Source));
  if (Held.Archive != NoID)
    JSON.attribute("archive", text(Whole.Files[Held.Archive].Path));
  if (Held.PulledFor != NoID)
    JSON.attribute("pulled_for",
                   text(Whole.Names.Symbols[Held.PulledFor].Name));
}

void writeModule(const Product &Whole, const Module &Linked,
                 const std::map<std::string, ObjectID> &Kept,
                 llvm::json::OStream &JSON) {
  JSON.attribute("output", text(Linked.Path));
  JSON.attribute("inferred", Linked.Command == nullptr);
  JSON.attributeArray("objects", [&] {
    for (const Member &Held : Linked.Members)
      if (!Whole.Names.isToolchain(Held.Object))
        JSON.object([&] { writeMember(Whole, Held, JSON); });
  });
  JSON.attributeArray("libraries", [&] {
    for (const ModuleID Library : Linked.Needs)
      JSON.value(text(Whole.Modules[Library].Path));
  });
  if (Linked.Command == nullptr)
    return;
  JSON.attributeArray("kept", [&] {
    for (const auto &[Name, Object] : Kept)
      JSON.value(llvm::json::Object{
          {"entity", text(Name)},
          {"object", text(Whole.Names.Objects[Object].Name)}});
  });
}

} // namespace
} // namespace linking

void writeLinkMap(const Snapshot &Index, const LinkModel &Links,
                  llvm::raw_ostream &OS) {
  using namespace linking;
  const Product &Whole = Links.product();
  const KeptCopies Kept = findKeptCopies(Index, Whole);
  llvm::json::OStream JSON(OS, /*IndentSize=*/2);
  JSON.object([&] {
    JSON.attributeArray("modules", [&] {
      for (const auto &[Each, Copies] : llvm::zip(Whole.Modules, Kept))
        if (Each.Origin != ModuleOrigin::Prebuilt &&
            Each.Origin != ModuleOrigin::Leftovers)
          JSON.object([&] { writeModule(Whole, Each, Copies, JSON); });
    });
  });
  OS << '\n';
}

} // namespace odrscan

//===--- Catalog.h - Every object's symbols, by number ----------*- C++ -*-===//
// A thousand links take the same objects, so their symbols are numbered once.
// A merged copy can only change a link if some object names its symbol, which
// leaves out nearly all of them.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_CATALOG_H
#define ODRSCAN_REPORT_LINK_CATALOG_H

#include "index/Snapshot.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <string>
#include <vector>

namespace odrscan::linking {

/// A unit's object has the unit's number. Prebuilt objects follow.
using ObjectID = uint32_t;
using SymbolID = uint32_t;

/// What an object has to do with a symbol.
enum class Claim : uint8_t {
  Strong,
  Common,
  Weak,
  Instantiation,
  Merged,
  /// A definition that the unit sees and makes no copy of.
  Unemitted,
  Needed,
  NeededWeak,
};

struct Mention {
  ObjectID Object = 0;
  SymbolID Name = 0; ///< Unset unless the mention is the catalog's.
  Claim Is = Claim::Strong;
  Visibility Visible = Visibility::Default;
  SymbolKind Kind = SymbolKind::Function;
  const Symbol *Record = nullptr; ///< Null for a merged or prebuilt symbol.

  bool emits() const { return Is < Claim::Unemitted; }
  bool defines() const { return Is < Claim::Needed; }

  /// Whether this definition replaces one that the linker has met before it.
  bool beats(const Mention &Earlier) const;
};

/// Whether \p Of is a function or variable, and no table or helper.
inline bool isWritten(const Mention &Of) {
  return Of.Kind == SymbolKind::Function || Of.Kind == SymbolKind::Variable;
}

/// Whether \p Of is known to be constructed or destroyed at run time.
inline bool isDynamic(const Mention &Of) {
  return Of.Record != nullptr && Of.Record->Dynamic;
}

/// Whether \p Symbol is a global operator new, new[], delete or delete[].
bool isAllocationFunction(llvm::StringRef Symbol);

struct ObjectFile {
  std::string Name;               ///< "net.o", "/opt/libz.a(crc.o)"
  const Prebuilt *From = nullptr; ///< Null for a unit.
  std::vector<Mention> Defines;
  /// In the order of first use, as in the object's symbol table.
  std::vector<Mention> Needs;
};

struct NamedSymbol {
  llvm::StringRef Name;
  Hash Key = 0;
  std::vector<const Mention *> Definers; ///< Ordered by object.
  std::vector<const Mention *> Needers;  ///< Ordered by object.
};

class Catalog {
public:
  explicit Catalog(const Snapshot &Index);
  Catalog(const Catalog &) = delete;
  Catalog &operator=(const Catalog &) = delete;

  std::vector<ObjectFile> Objects;
  std::vector<NamedSymbol> Symbols;

  std::optional<SymbolID> find(Hash Key) const;
  std::optional<SymbolID> find(llvm::StringRef Name) const {
    return find(hashText(Name));
  }

  bool isUnit(ObjectID ID) const { return Objects[ID].From == nullptr; }
  bool isToolchain(ObjectID ID) const {
    return !isUnit(ID) && Objects[ID].From->Toolchain;
  }

  /// Whether programs are meant to bring their own definition: main, an
  /// allocation function, or another symbol of the toolchain's libraries.
  bool isReplaceable(SymbolID ID) const;

  /// The first of the objects of \p File, which are numbered in a row.
  ObjectID firstObjectOf(const Prebuilt &File) const {
    return FirstObjects.lookup(&File);
  }

private:
  SymbolID intern(llvm::StringRef Name);
  void addUnit(const Unit &Source, const SymbolTable &Table);
  void addPrebuilt(const Prebuilt &File);
  void addMerged(ObjectID ID, const SymbolTable &Table);

  llvm::DenseMap<Hash, SymbolID> Numbers;
  llvm::DenseMap<const Prebuilt *, ObjectID> FirstObjects;
  std::vector<std::string> WrapperNames;
};

/// The copy of \p Key that a unit with \p Table emits for the linker to merge.
const MergedSymbol *findMerged(const SymbolTable &Table, Hash Key);

} // namespace odrscan::linking

#endif

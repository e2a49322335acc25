//===--- Snapshot.h - A database's content, in memory -----------*- C++ -*-===//
// A report is a function of a snapshot alone. Thousands of units may define one
// entity, nearly always alike, so rules start from the few disputed keys.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_INDEX_SNAPSHOT_H
#define ODRSCAN_INDEX_SNAPSHOT_H

#include "index/Definition.h"
#include "index/Evidence.h"
#include "index/Link.h"
#include "index/Place.h"
#include "index/Unit.h"
#include "llvm/ADT/ArrayRef.h"
#include <compare>
#include <optional>
#include <tuple>
#include <vector>

namespace odrscan {

/// What one unit holds. Empty unless it was parsed.
struct UnitContent {
  std::vector<uint32_t> Readings; ///< Positions in Snapshot::Readings.
  std::vector<Hash> Used;
  SymbolTable Symbols;

  static auto fields(auto &C) {
    return std::tie(C.Readings, C.Used, C.Symbols);
  }
};

/// The definitions of one entity that are equal.
struct Variant {
  const Definition *Def = nullptr; ///< The first unit's.
  Place At;                        ///< Where the first unit has it.
  std::vector<UnitID> Units;       ///< Sorted.
};

/// A file that a report needs: one that a finding points into, or the settings.
struct StoredFile {
  std::string Path;
  std::string Text;

  static auto fields(auto &F) { return std::tie(F.Path, F.Text); }
};

/// What made the records.
struct Maker {
  std::string Version; ///< Of odrscan: "0.1.0". Empty in format 1.
  std::string Clang;   ///< "22.1.0"

  static auto fields(auto &M) { return std::tie(M.Version, M.Clang); }
};

class Snapshot {
public:
  std::vector<Unit> Units;
  std::vector<UnitContent> Contents; ///< One for each unit.
  std::vector<Reading> Readings;
  Linking Links;
  std::vector<Evidence> Evidences; ///< Sorted by key and unit.
  std::vector<StoredFile> Sources; ///< Sorted by path.
  Maker MadeBy;
  /// The commands that would generate the headers that units are missing.
  std::vector<std::vector<std::string>> Generate;

  /// Prepares the queries below. Call it again after a change to the readings.
  void buildIndex();

  /// The keys that have more than one variant anywhere in the build. Sorted.
  llvm::ArrayRef<Hash> disputedKeys() const;

  /// The variants of \p Key, ordered by first unit. Empty if it is unknown.
  std::vector<Variant> variantsOf(Hash Key) const;

  /// The copy of \p Key that unit \p ID holds, with that unit alone in Units.
  std::optional<Variant> definitionIn(UnitID ID, Hash Key) const;

  /// Null if none was gathered.
  const Evidence *evidenceFrom(UnitID ID, Hash Key) const;

  bool uses(UnitID ID, Hash Key) const;

  /// The file \p Path as the scan read it, if it was stored.
  std::optional<llvm::StringRef> textOf(llvm::StringRef Path) const;

private:
  /// Where a definition is. Positions stay right when a snapshot is moved.
  struct Entry {
    Hash Key = 0;
    UnitID FirstHolder = 0;
    uint32_t InReading = 0;
    uint32_t Position = 0;

    auto operator<=>(const Entry &) const = default;
  };

  llvm::ArrayRef<Entry> entriesOf(Hash Key) const;
  const Definition &definitionAt(const Entry &Where) const;
  Variant variantAt(const Entry &Where) const;

  std::vector<Entry> Entries; ///< Of the readings that a unit holds. Sorted.
  std::vector<std::vector<UnitID>> Holders; ///< Of each reading. Sorted.
  std::vector<Hash> Disputed;
};

} // namespace odrscan

#endif

//===--- Reuse.h - Which earlier parses still hold --------------*- C++ -*-===//
// A parse is a function of the parser, the translated command and the files
// that it read. So it is found by its command's key, whichever unit, object
// file or checkout it was made for, and a flag that cannot change a parse costs
// none.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_REUSE_REUSE_H
#define ODRSCAN_ANALYZER_REUSE_REUSE_H

#include "analyzer/Scan.h"
#include "analyzer/reuse/Disk.h"
#include "index/StoredScan.h"

namespace odrscan {

/// Stands for this executable and for the options that may change its records.
llvm::Expected<Hash> parserKey(const ScanOptions &Options);

/// A parse of unit \p ID that has no records yet.
StoredParse blankParse(const Build &Input, UnitID ID, Hash Parser);

/// Moves the records of \p Outcome into \p Store, and names them in \p Parsed.
void keepOutcome(UnitOutcome &Outcome, StoredParse &Parsed, RecordStore &Store);

class EarlierScan {
public:
  /// Takes the parses of \p Stored, and leaves it ready for a scan by \p
  /// Parser.
  EarlierScan(StoredScan &Stored, Hash Parser, Sharing Share);

  struct Offer {
    /// An earlier parse by the same command, or null.
    const StoredParse *Parsed = nullptr;
    /// Why the unit must be parsed, or empty if Parsed holds.
    std::string Change;
  };

  /// \p Blank is from blankParse.
  llvm::Expected<Offer> offer(const StoredParse &Blank,
                              const ParseCommand &Command, Disk &Now);

private:
  const char *whyNoParseOf(llvm::StringRef Source) const;

  std::vector<StoredParse> Parses;
  /// Units may have one command, and yet each evidence of its own. So each is
  /// offered the first parse that holds, which then goes to the end.
  llvm::DenseMap<Hash, std::vector<const StoredParse *>> ByCommand;
  /// For each source: whether all its units were parsed.
  llvm::StringMap<bool> Sources;
  bool SameParser;
  Sharing Share;
};

} // namespace odrscan

#endif

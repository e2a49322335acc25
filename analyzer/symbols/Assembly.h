//===--- Assembly.h - The symbols of assembly at file scope -----*- C++ -*-===//
// The directives that make a symbol global are the same for every ELF target,
// so they are read without an assembler. Instructions are not read, so what
// they refer to is missing.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_ASSEMBLY_H
#define ODRSCAN_ANALYZER_SYMBOLS_ASSEMBLY_H

#include "index/Symbol.h"
#include "llvm/ADT/StringRef.h"
#include <map>
#include <string>
#include <vector>

namespace odrscan::symbols {

/// Reads all of a unit's assembly, since one statement may declare what another
/// defines.
class AssemblyReader {
public:
  void read(llvm::StringRef Text, const Place &At, bool InToolchain);
  /// The global symbols. Those that are only declared are needed.
  std::vector<Symbol> symbols() const;
  /// Whether \p Name is a label, be it global or not.
  bool defines(const std::string &Name) const;

private:
  struct Entry {
    Symbol Facts;
    bool Global = false;
    bool Defined = false;
  };

  void statement(llvm::StringRef Text);
  void directive(llvm::StringRef Name,
                 llvm::ArrayRef<llvm::StringRef> Operands);
  Entry &entryOf(llvm::StringRef Name);

  std::map<std::string, Entry> Entries;
  Place Where;
  bool Toolchain = false;
};

} // namespace odrscan::symbols

#endif

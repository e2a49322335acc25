//===--- Replay.h - Resolve the symbols of one link -------------*- C++ -*-===//
// GNU ld and gold search an archive only for what is undefined when they reach
// it. lld remembers every archive that it has passed. mold looks at all inputs
// at once, and lets the command line alone decide between equal copies.
//
// A link costs as much as the objects that it takes in: a reference queues the
// offers for its symbol, so that no archive's or library's index is walked.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_LINK_REPLAY_H
#define ODRSCAN_REPORT_LINK_REPLAY_H

#include "report/link/Product.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/DenseSet.h"
#include <map>
#include <set>
#include <vector>

namespace odrscan::linking {

/// What a link knows of one symbol.
struct Resolution {
  const Mention *Winner = nullptr; ///< Among the module's own objects.
  Member Owner;                    ///< The one that holds the winner.
  Offer Provider;                  ///< A shared library's, if it has a definer.
  uint32_t FirstUse = 0;           ///< The input that first wanted it.
  Visibility Visible = Visibility::Default; ///< The strictest of any mention.
  bool Wanted = false;                      ///< By a strong reference.
  bool WantedByObject = false;
  bool WantedByLibrary = false;
  bool WeaklyNamed = false;
  bool Given = false; ///< Defined by an object that was not pulled in.

  bool Touched = false;

  bool defined() const {
    return Winner != nullptr || Provider.Definer != nullptr;
  }
};

class Replay {
public:
  /// Fills in \p Result, whose command and inputs are set. \p Table has a blank
  /// entry for each symbol, and is blank again once the replay is destroyed.
  Replay(const Product &Whole, Module &Result, std::vector<Resolution> &Table);
  Replay(const Replay &) = delete;
  Replay &operator=(const Replay &) = delete;
  ~Replay();

  /// The definitions that other modules may bind to.
  std::vector<const Mention *> exports() const;

private:
  /// A library or an archive, in this link.
  struct Source {
    uint32_t First = 0; ///< The first input that names it.
    uint32_t Last = 0;  ///< The last input after which it is still searched.
    uint32_t PartsSeen = 0;
    bool Needed = false;
    std::set<std::pair<uint32_t, SymbolID>> Queue; ///< Parts, and what for.
    llvm::DenseSet<uint32_t> Taken;
  };

  enum class Referrer : uint8_t { Object, Library, Command };

  struct Reference {
    SymbolID Name = 0;
    Referrer By = Referrer::Object;
  };

  void prepare();
  void readInOrder();
  void readGroup(uint32_t First, uint32_t End);
  void readWrappers();
  void readAtOnce();
  void readInput(uint32_t Input);
  void searchArchive(FileID ID);
  void openLibrary(FileID ID, bool AsNeeded);
  void wantImports(FileID ID);
  bool isCalledFor(FileID ID) const;
  void take(FileID ID, uint32_t Part, SymbolID For);
  void define(const Mention &Definer, const Member &Owner);
  void noteReference(const Mention &Need);
  void want(SymbolID Name);
  void resolvePending();
  void resolve(Reference Next);
  void provide(const Offer &Export);
  void queueOffers(SymbolID Name);
  const Offer *bestSeenOffer(SymbolID Name) const;
  bool accepts(const Offer &Candidate) const;
  bool pullsFor(FileID ID, uint32_t Part, SymbolID Name) const;

  void sortByInput();
  void listLibraries();
  void listUnresolved();
  void listUnresolvedInLibraries();
  bool refuses(ModuleID ID, SymbolID Name) const;
  void listRivalries(SymbolID Name);
  bool isExported(SymbolID Name) const;

  Resolution &stateOf(SymbolID Name);
  SymbolID unwrap(SymbolID Name) const { return Renamed.lookup_or(Name, Name); }
  bool uses(Linker Kind) const { return Command.Uses == Kind; }
  bool searchesBack() const { return uses(Linker::Lld) || uses(Linker::Mold); }

  const Product &Whole;
  Module &Result;
  const Link &Command;
  std::vector<Resolution> &Table;
  std::vector<SymbolID> Touched;
  std::map<uint32_t, FileID> Opened; ///< The shared libraries, by input.
  llvm::DenseMap<FileID, Source> Sources;
  llvm::DenseMap<SymbolID, SymbolID> Renamed; ///< By --wrap.
  std::vector<Reference> Pending;             ///< A stack.
  /// For each member, its input and its part.
  std::vector<std::pair<uint32_t, uint32_t>> Origins;
  uint32_t Current = 0; ///< The input that is being read.
  uint32_t Steps = 0;   ///< Counts the parts and libraries that were taken.
  /// Counts the symbols that were undefined when an object first named them.
  uint32_t Novelties = 0;
};

} // namespace odrscan::linking

#endif

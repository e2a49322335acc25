//===--- Closure.h - All that a unit's roots lead to ------------*- C++ -*-===//
// Targets are taken in the code generator's order, because it treats a call of
// a function that it has emitted, and found not to throw, as one that needs no
// cleanup. The order follows from the roots' places and from the bodies alone.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_CLOSURE_H
#define ODRSCAN_ANALYZER_SYMBOLS_CLOSURE_H

#include "analyzer/symbols/Endings.h"
#include "analyzer/symbols/Linkage.h"
#include "analyzer/symbols/Target.h"
#include "llvm/ADT/DenseMap.h"
#include <optional>
#include <vector>

namespace odrscan::symbols {

class Closure {
public:
  struct Node {
    Target Subject;
    Linkage Link = Linkage::Elsewhere;
    bool Emitted = false;
    bool Root = false;
    /// Whether the object's code or data refers to it.
    bool Referenced = false;
    /// Whether a reference is other than a direct call.
    bool Addressed = false;
    /// The weakest link of the strongest chain of references from a root.
    Strength Held = Strength::Mention;
    bool CannotThrow = false;
    /// Its range in the list of all references.
    uint32_t Begin = 0;
    uint32_t End = 0;

    /// Each says which kind of global symbol the object has for it.
    bool isNamed() const { return Link > Linkage::Merged; }
    bool isMerged() const;
    bool isNeeded() const {
      return (Link == Linkage::Elsewhere && Referenced) ||
             (Link == Linkage::Borrowed && Addressed);
    }
  };

  Closure(clang::ASTContext &AST, const clang::CodeGenOptions &Options,
          const Linkages &Links, llvm::ArrayRef<Target> Roots);

  llvm::ArrayRef<Node> nodes() const { return Nodes; }
  /// Every reference, and beside it the index of its target's node.
  llvm::ArrayRef<Reference> references() const { return References; }
  llvm::ArrayRef<uint32_t> referents() const { return Referents; }
  /// The index of the node of \p Subject, if the unit refers to it.
  std::optional<uint32_t> find(Target Subject) const {
    const auto Entry = Indexes.find(Subject.identity());
    return Entry == Indexes.end() ? std::nullopt : std::optional(Entry->second);
  }

private:
  uint32_t nodeOf(Target Subject);
  void emit(uint32_t Index);
  void collect(Node &Emitted);
  void collectFunction(Node &Emitted);
  void collectVariable(Target Var);
  void collectAliasee(const clang::NamedDecl &Alias);
  void note(const Reference &Found);
  void drain();
  void markHeld(Strength Least);

  clang::ASTContext &AST;
  const clang::CodeGenOptions &Options;
  const Linkages &Links;
  std::vector<Node> Nodes;
  llvm::DenseMap<Target::Identity, uint32_t> Indexes;
  std::vector<Reference> References;
  std::vector<uint32_t> Referents;
  /// The nodes that were first met since the last drain.
  std::vector<uint32_t> Pending;
  Endings Ends;
  llvm::DenseMap<Target::Identity, bool> Quiet;
};

} // namespace odrscan::symbols

#endif

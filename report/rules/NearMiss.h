//===--- NearMiss.h - Definitions that almost have a name -------*- C++ -*-===//
// An undefined symbol is often defined after all, under a name that differs in
// its language linkage, its signature, an ABI tag or an inline namespace, or as
// another instance of its template.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_NEARMISS_H
#define ODRSCAN_REPORT_RULES_NEARMISS_H

#include "report/link/Product.h"
#include "llvm/ADT/SetVector.h"
#include "llvm/ADT/StringMap.h"
#include <optional>
#include <string>
#include <vector>

namespace odrscan::linking {

/// A symbol's name, demangled and taken apart.
struct NameParts {
  std::string Scope;     ///< "net::Ring<int>"
  std::string Base;      ///< "resize"
  std::string Signature; ///< "(unsigned long)". Empty for a variable.
  bool Mangled = false;
  bool OfTemplate = false;
};

NameParts takeApart(llvm::StringRef Symbol);

/// How a near miss differs, from the most telling to the least.
enum class Miss : uint8_t {
  DefinedAsC,
  DefinedAsCXX,
  StringABI,
  Version, ///< An inline namespace or an ABI tag.
  Signature,
};

struct NearMiss {
  Miss Differs = Miss::Signature;
  const Mention *Definer = nullptr;
};

class NearMisses {
public:
  explicit NearMisses(const Product &Whole);

  /// The closest definition. Those that \p IsAtHand come before their equals.
  std::optional<NearMiss>
  find(llvm::StringRef Wanted,
       llvm::function_ref<bool(ObjectID)> IsAtHand) const;

  /// Definitions that nothing uses, and that lack the inner scopes of \p
  /// Wanted.
  std::vector<const Mention *> inOuterScopes(const NameParts &Wanted) const;

  /// The keys of the recorded internal definitions that have this name.
  llvm::ArrayRef<Hash> internalsNamed(const NameParts &Wanted) const;

  /// Where a function template of this name is defined.
  std::optional<Place> templateNamed(const NameParts &Wanted) const;

  /// The units that explicitly instantiate members of \p Class: "Ring<int>".
  llvm::ArrayRef<ObjectID> instantiatorsOf(llvm::StringRef Class) const;

  /// An explicit instantiation of the template with this key, or null.
  const Mention *instanceOf(Hash Pattern) const {
    return Instances.lookup(Pattern);
  }

private:
  void addInstantiation(const Mention &Definer, const NameParts &Parts);

  const Product &Whole;
  llvm::StringMap<llvm::SetVector<ObjectID>> Instantiators;
  llvm::DenseMap<Hash, const Mention *> Instances;
  /// The defined symbols, by their name without versions or a signature.
  llvm::StringMap<std::vector<SymbolID>> ByName;
  llvm::StringMap<llvm::SetVector<Hash>> Internals;
  llvm::StringMap<Place> Templates;
};

} // namespace odrscan::linking

#endif

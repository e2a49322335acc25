//===--- Dependencies.h - The declarations behind a meaning -----*- C++ -*-===//
// When equal tokens mean different things, the cause lies in something that
// they name: a typedef, a constant, an overload, a member's type. Each such
// declaration is described once for the unit, with those that it names in turn.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_EVIDENCE_DEPENDENCIES_H
#define ODRSCAN_ANALYZER_EVIDENCE_DEPENDENCIES_H

#include "index/Evidence.h"
#include "llvm/ADT/DenseMap.h"
#include "llvm/ADT/STLFunctionalExtras.h"

namespace clang {
class NamedDecl;
} // namespace clang

namespace odrscan {

class PreprocessorLog;
struct Anatomy;

class DependencyTable {
public:
  using KeyFunction = llvm::function_ref<Hash(const clang::NamedDecl *)>;

  DependencyTable(PreprocessorLog &Log, KeyFunction KeyOf)
      : Log(Log), KeyOf(KeyOf) {}

  /// Fills in the needs and features of \p Account, from all of \p Definition
  /// but its assertions.
  void addTo(Evidence &Account, const clang::NamedDecl &Definition,
             const Anatomy &Parts);

private:
  class Finder;

  /// A declaration in one of its roles. A using-directive is listed for each
  /// name that it supplies.
  struct Subject {
    DependencyKind Kind = DependencyKind::Type;
    const clang::NamedDecl *Decl = nullptr;
    const clang::NamedDecl *Supplies = nullptr;
  };

  uint32_t positionOf(const Subject &Item);
  Dependency describe(const Subject &Item);
  Hash decidingKey(const Subject &Item);

  PreprocessorLog &Log;
  KeyFunction KeyOf;
  std::vector<Subject> Subjects; ///< Described or waiting for it.
  llvm::DenseMap<std::pair<const clang::NamedDecl *, const clang::NamedDecl *>,
                 uint32_t>
      Positions;
};

} // namespace odrscan

#endif

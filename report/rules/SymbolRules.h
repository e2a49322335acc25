//===--- SymbolRules.h - The rules about how symbols resolve ----*- C++ -*-===//
// These rules read the replayed links. Only those that ask how two definitions
// differ need evidence, and each of them can do with the hashes alone.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_REPORT_RULES_SYMBOLRULES_H
#define ODRSCAN_REPORT_RULES_SYMBOLRULES_H

#include "report/link/LinkModel.h"
#include "report/rules/Displacement.h"
#include "report/rules/Faults.h"
#include <vector>

namespace odrscan {

/// All the evidence that checkSymbols can use, whether \p Index has it or not.
std::vector<EvidenceRequest> symbolEvidence(const Snapshot &Index,
                                            const LinkModel &Links);

/// Moves each declaration-mismatch that comes with a type-mismatch, as a
/// member's does with its class's, into the list of what that affects.
void foldIntoTypes(std::vector<Finding> &Findings);

namespace linking {

/// The kind of cause by which a symbol's finding names a class that differs.
constexpr llvm::StringLiteral TypeCause = "type";
/// The kind by which it names nothing but its own declaration.
constexpr llvm::StringLiteral DeclarationCause = "declaration";

void findDuplicateSymbols(const Product &Whole, Symptoms &Out);
void findUndefinedSymbols(const Product &Whole, Symptoms &Out);
void findDeclarationMismatches(const LinkModel &Links, Symptoms &Out);

/// The part of shadowed-symbol that is about what a link leaves out.
void findShadowedMembers(const Product &Whole, Symptoms &Out);

void reportShadowing(const Product &Whole, const Displacement &Pair,
                     Symptoms &Out);
void reportDoubleConstruction(const Product &Whole, const Displacement &Pair,
                              Symptoms &Out);

} // namespace linking
} // namespace odrscan

#endif

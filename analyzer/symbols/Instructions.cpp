#include "analyzer/symbols/Instructions.h"
#include "analyzer/record/Names.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/TargetOptions.h"

using namespace clang;

namespace odrscan::symbols {
namespace {

/// Whether LLVM's target feature \p Name stands for instructions that a
/// processor may lack, and not for a way of using those that it has.
bool isInstructionSet(StringRef Name) {
  static constexpr StringRef Policies[] = {
      "call-saved-", "fix-",     "fmv",     "harden-",   "lvi-",
      "no-",         "outline-", "prefer-", "relax",     "reserve-",
      "retpoline",   "seses",    "strict-", "vzeroupper"};
  return llvm::none_of(Policies,
                       [&](StringRef Each) { return Name.starts_with(Each); });
}

bool isBaseline(const TargetOptions &Machine) {
  return Machine.FeaturesAsWritten.empty() && Machine.CPU == "x86-64";
}

} // namespace

void recordInstructions(const ASTContext &AST, const Closure &Code,
                        Files &Sources, Describer &Describe,
                        SymbolTable &Table) {
  const TargetOptions &Machine = AST.getTargetInfo().getTargetOpts();
  for (const auto &Feature : Machine.FeatureMap)
    if (Feature.second && isInstructionSet(Feature.first()))
      Table.Instructions.push_back(Feature.first().str());
  llvm::sort(Table.Instructions);
  if (isBaseline(Machine))
    return;
  llvm::DenseMap<const NamedDecl *, size_t> Positions;
  for (const Closure::Node &Each : Code.nodes()) {
    if (Each.Subject.Kind != Target::Function || !Each.isMerged())
      continue;
    const NamedDecl *Function = ownerOf(Each.Subject);
    const NamedDecl *Pattern = patternOf(*Function);
    const auto [Entry, IsNew] =
        Positions.try_emplace(Pattern ? Pattern : Function, Table.Code.size());
    const SourceLocation At = Entry->first->getLocation();
    if (IsNew)
      Table.Code.push_back(
          {nameOf(Entry->first), Sources.placeOf(At), Sources.inToolchain(At)});
    Table.Code[Entry->second].Keys.push_back(Describe.keyOf(Each.Subject));
  }
}

} // namespace odrscan::symbols

#include "analyzer/symbols/Instructions.h"
#include "analyzer/record/Names.h"
#include "index/SymbolMarks.h"
#include "clang/AST/Attr.h"
#include "clang/Basic/TargetInfo.h"
#include "clang/Basic/TargetOptions.h"
#include <map>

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

std::vector<std::string> setsIn(const llvm::StringMap<bool> &Features) {
  std::vector<std::string> Sets;
  for (const auto &Feature : Features)
    if (Feature.second && isInstructionSet(Feature.first()))
      Sets.push_back(Feature.first().str());
  llvm::sort(Sets);
  return Sets;
}

/// The instruction sets of a function whose target is \p Options: "avx2,fma".
std::vector<std::string> setsFor(StringRef Options, const ASTContext &AST) {
  const TargetInfo &Machine = AST.getTargetInfo();
  const ParsedTargetAttr Parsed = Machine.parseTargetAttr(Options);
  std::vector<std::string> Written = Machine.getTargetOpts().FeaturesAsWritten;
  for (const std::string &Feature : Parsed.Features)
    if (Machine.isValidFeatureName(StringRef(Feature).substr(1)))
      Written.push_back(Feature);
  llvm::StringMap<bool> Features;
  Machine.initFeatureMap(Features, AST.getDiagnostics(),
                         Machine.isValidCPUName(Parsed.CPU)
                             ? Parsed.CPU
                             : StringRef(Machine.getTargetOpts().CPU),
                         Written);
  return setsIn(Features);
}

/// The functions that have other instruction sets than their unit.
class Exceptions {
public:
  Exceptions(const TargetPragmas &Pragmas, Files &Sources, Describer &Describe)
      : Pragmas(Pragmas), Sources(Sources), Describe(Describe) {}

  /// Returns whether \p Subject is one of them.
  bool add(Target Subject) {
    const auto &Function = *cast<FunctionDecl>(ownerOf(Subject));
    const auto *Attribute = Function.getAttr<TargetAttr>();
    if (Function.isMultiVersion())
      return false;
    if (Attribute)
      Keys[{Sources.placeOf(Attribute->getLocation()), TargetAttributeMark,
            Attribute->getFeaturesStr()}]
          .push_back(Describe.keyOf(Subject));
    const TargetChoice *Choice = Pragmas.choiceFor(Function);
    if (Choice)
      Keys[{Sources.placeOf(Choice->At), TargetPragmaMark, Choice->Options}]
          .push_back(Describe.keyOf(Subject));
    return Attribute || Choice;
  }

  void record(const ASTContext &AST, SymbolTable &Table) const {
    for (const auto &[Origin, Functions] : Keys) {
      const auto &[At, Mark, Options] = Origin;
      const std::vector<std::string> Own = setsFor(Options, AST);
      std::vector<std::string> Changed;
      std::ranges::set_symmetric_difference(Own, Table.Instructions,
                                            std::back_inserter(Changed));
      for (const std::string &Set : Changed)
        Table.Code.push_back(
            {.Name = (Mark + (llvm::is_contained(Own, Set) ? "+" : "-") + Set)
                         .str(),
             .At = At,
             .Keys = Functions});
    }
  }

private:
  const TargetPragmas &Pragmas;
  Files &Sources;
  Describer &Describe;
  /// By the place, the mark and the options of what sets them apart.
  std::map<std::tuple<Place, StringRef, StringRef>, std::vector<Hash>> Keys;
};

} // namespace

void recordInstructions(const ASTContext &AST, const Closure &Code,
                        const TargetPragmas &Pragmas, Files &Sources,
                        Describer &Describe, SymbolTable &Table) {
  const TargetOptions &Machine = AST.getTargetInfo().getTargetOpts();
  Table.Instructions = setsIn(Machine.FeatureMap);
  const bool NamesAll = !isBaseline(Machine);
  Exceptions Special(Pragmas, Sources, Describe);
  llvm::DenseMap<const NamedDecl *, size_t> Positions;
  for (const Closure::Node &Each : Code.nodes()) {
    if (Each.Subject.Kind != Target::Function || !Each.isMerged() ||
        !(Special.add(Each.Subject) || NamesAll))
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
  Special.record(AST, Table);
}

} // namespace odrscan::symbols

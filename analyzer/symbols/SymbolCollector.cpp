#include "analyzer/symbols/SymbolCollector.h"
#include "analyzer/symbols/Assembly.h"
#include "analyzer/symbols/Closure.h"
#include "analyzer/symbols/CompilerBranches.h"
#include "analyzer/symbols/Describer.h"
#include "analyzer/symbols/Instructions.h"
#include "analyzer/symbols/Roots.h"
#include "analyzer/symbols/State.h"
#include "llvm/ADT/SetVector.h"

using namespace clang;
using namespace odrscan::symbols;

namespace odrscan {
namespace {

/// Leaves one symbol of each name. Several declarations can stand for one,
/// through a label, a builtin or the runtime.
void unite(SymbolTable &Table, const AssemblyReader &Assembly) {
  llvm::sort(Table.Merged, [](const MergedSymbol &A, const MergedSymbol &B) {
    return MergedSymbol::fields(A) < MergedSymbol::fields(B);
  });
  Table.Merged.erase(
      llvm::unique(Table.Merged,
                   [](const MergedSymbol &A, const MergedSymbol &B) {
                     return A.Key == B.Key;
                   }),
      Table.Merged.end());
  const auto Rank = [](const Symbol &S) {
    return std::tuple<const std::string &, Binding, bool, bool, bool,
                      const Place &>(S.Name, S.Bind, S.Droppable, S.Incidental,
                                     S.Type == 0, S.At);
  };
  llvm::sort(Table.Named, [&](const Symbol &A, const Symbol &B) {
    return Rank(A) < Rank(B);
  });
  Table.Named.erase(llvm::unique(Table.Named,
                                 [](const Symbol &A, const Symbol &B) {
                                   return A.Name == B.Name;
                                 }),
                    Table.Named.end());
  llvm::erase_if(Table.Named, [&](const Symbol &S) {
    return !S.isDefined() &&
           (Assembly.defines(S.Name) ||
            std::ranges::binary_search(Table.Merged, S.key(), {},
                                       &MergedSymbol::Key));
  });
}

std::vector<const NamedDecl *> liveIn(const Closure &Code) {
  llvm::SetVector<const NamedDecl *, std::vector<const NamedDecl *>> Live;
  for (const Closure::Node &Each : Code.nodes())
    if (Each.Emitted && (Each.Subject.Kind == Target::Function ||
                         Each.Subject.Kind == Target::Variable))
      Live.insert(ownerOf(Each.Subject));
  return Live.takeVector();
}

std::vector<const NamedDecl *> linkedIn(const Closure &Code) {
  std::vector<const NamedDecl *> Linked;
  for (const Closure::Node &Each : Code.nodes())
    if (const NamedDecl *Owner = ownerOf(Each.Subject))
      Linked.push_back(Owner);
  return Linked;
}

} // namespace

class SymbolCollector::Implementation {
public:
  Implementation(ASTContext &AST, Preprocessor &PP, Files &Sources,
                 Mangler &Names, const CodeGenOptions &Options,
                 bool NoImplicitTemplates,
                 std::function<Hash(const NamedDecl *)> DefinitionKey)
      : Declared(AST), AST(AST), Sources(Sources), Names(Names),
        Options(Options), Links(AST, Options, NoImplicitTemplates),
        Describe(AST, Sources, Names, Links, std::move(DefinitionKey)),
        Branches(Sources), Pragmas(PP) {}

  void prepare(ArrayRef<const FunctionDecl *> Likely) {
    Declared.digest();
    Branches.update();
    for (const FunctionDecl *Function : Likely)
      if (!Function->isTemplated() && Function->isExternallyVisible())
        visitVariants(*Function, [&](Target Variant) {
          if (!equalsBaseVariant(Variant.entity()))
            Names.keyOf(Variant.entity());
        });
  }

  Emission finish() {
    const Closure Code(AST, Options, Links, Declared.targets(Sources, Names));
    AssemblyReader Assembly;
    for (const FileScopeAsmDecl *Text : Declared.assembly())
      Assembly.read(Text->getAsmString(), Sources.placeOf(Text->getAsmLoc()),
                    Sources.inToolchain(Text->getAsmLoc()));
    for (const Closure::Node &Each : Code.nodes())
      if (Each.Emitted && !Each.isMerged() &&
          Each.Subject.Kind == Target::Function)
        readAssembly(Each.Subject.function()->getBody(), Assembly);
    SymbolTable Table{Assembly.symbols()};
    Branches.update();
    Table.CompilerSpecific = Branches.identifiers();
    addDefined(Code, Table);
    addNeeded(Code, Table);
    unite(Table, Assembly);
    recordState(Code, Sources, Describe, Table);
    recordInstructions(AST, Code, Pragmas, Sources, Describe, Table);
    return {std::move(Table), liveIn(Code), linkedIn(Code)};
  }

  Roots Declared;

private:
  /// Reads the asm statements in \p Body that make a symbol global.
  void readAssembly(const Stmt *Body, AssemblyReader &Assembly) {
    if (Body == nullptr || isa<Expr, DeclStmt>(Body))
      return;
    if (const auto *Asm = dyn_cast<GCCAsmStmt>(Body))
      if (const std::string Text = Asm->getAsmString();
          StringRef(Text).contains(".glob"))
        Assembly.read(Text, Sources.placeOf(Asm->getAsmLoc()),
                      Sources.inToolchain(Asm->getAsmLoc()));
    for (const Stmt *Child : Body->children())
      readAssembly(Child, Assembly);
  }

  void addDefined(const Closure &Code, SymbolTable &Table) {
    for (const Closure::Node &Each : Code.nodes())
      if (Each.isNamed())
        Table.Named.push_back(Describe.defined(Each.Subject, Each.Link));
      else if (Each.isMerged())
        Table.Merged.push_back(Describe.merged(Each.Subject));
  }

  void addNeeded(const Closure &Code, SymbolTable &Table) {
    const ArrayRef<Closure::Node> Nodes = Code.nodes();
    std::vector<FirstLocation> Uses(Nodes.size());
    std::vector<bool> ForAnyCompiler(Nodes.size());
    for (const auto [Each, To] : llvm::zip(Code.references(), Code.referents()))
      if (Each.Hold != Strength::Mention && Nodes[To].isNeeded()) {
        Uses[To].add(Each.At, Sources);
        ForAnyCompiler[To] = ForAnyCompiler[To] || !Branches.covers(Each.At);
      }
    for (const auto [Each, Use, IsCommon] :
         llvm::zip(Nodes, Uses, ForAnyCompiler))
      if (Each.isNeeded()) {
        Symbol &Need =
            Table.Named.emplace_back(Describe.needed(Each.Subject, Use.get()));
        // GCC refers weakly to what fills the slot of a pure function.
        Need.Incidental = Each.Held < Strength::Droppable || !IsCommon ||
                          Need.Name == "__cxa_pure_virtual";
        Need.Droppable = Each.Held < Strength::Firm || Need.Incidental;
      }
  }

  ASTContext &AST;
  Files &Sources;
  Mangler &Names;
  const CodeGenOptions &Options;
  Linkages Links;
  Describer Describe;
  CompilerBranches Branches;
  TargetPragmas Pragmas;
};

SymbolCollector::SymbolCollector(
    ASTContext &AST, Preprocessor &PP, Files &Sources, Mangler &Names,
    const CodeGenOptions &Options, bool NoImplicitTemplates,
    std::function<Hash(const NamedDecl *)> DefinitionKey)
    : Self(std::make_unique<Implementation>(AST, PP, Sources, Names, Options,
                                            NoImplicitTemplates,
                                            std::move(DefinitionKey))) {}

SymbolCollector::~SymbolCollector() = default;

void SymbolCollector::add(Decl *D) { Self->Declared.add(D); }

void SymbolCollector::addVTable(CXXRecordDecl *Class) {
  Self->Declared.addVTable(Class);
}

void SymbolCollector::prepare(ArrayRef<const FunctionDecl *> Likely) {
  Self->prepare(Likely);
}

Emission SymbolCollector::finish() { return Self->finish(); }

} // namespace odrscan

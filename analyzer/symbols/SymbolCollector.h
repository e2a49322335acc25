//===--- SymbolCollector.h - A unit's symbols, from its AST -----*- C++ -*-===//
// Clang's code generator emits what a unit must define, then whatever that code
// refers to and the unit can define. The same closure is computed here from the
// AST alone, at a fraction of the cost. The AST is only read: nothing is
// instantiated.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_SYMBOLCOLLECTOR_H
#define ODRSCAN_ANALYZER_SYMBOLS_SYMBOLCOLLECTOR_H

#include "index/Hash.h"
#include "index/Symbol.h"
#include "llvm/ADT/ArrayRef.h"
#include <functional>
#include <memory>
#include <vector>

namespace clang {
class ASTContext;
class CodeGenOptions;
class CXXRecordDecl;
class Decl;
class FunctionDecl;
class NamedDecl;
class Preprocessor;
} // namespace clang

namespace odrscan {

class Files;
class Mangler;

struct Emission {
  SymbolTable Symbols;
  /// The definition of every function and variable, of any linkage or origin,
  /// that the unit's code emits or inlines, implicit members included. Each is
  /// listed once, in no particular order.
  std::vector<const clang::NamedDecl *> Live;
  /// The declaration behind everything that the code emits or refers to.
  std::vector<const clang::NamedDecl *> Linked;
};

class SymbolCollector {
public:
  /// \p DefinitionKey gives Symbol::Pattern for a templated function or
  /// variable declaration.
  SymbolCollector(clang::ASTContext &AST, clang::Preprocessor &PP,
                  Files &Sources, Mangler &Names,
                  const clang::CodeGenOptions &Options,
                  bool NoImplicitTemplates,
                  std::function<Hash(const clang::NamedDecl *)> DefinitionKey);
  ~SymbolCollector();

  /// Queues a declaration that the ASTConsumer got in HandleTopLevelDecl,
  /// HandleCXXStaticMemberVarInstantiation or CompleteTentativeDefinition.
  void add(clang::Decl *D);
  /// Queues a class that the ASTConsumer got in HandleVTable.
  void addVTable(clang::CXXRecordDecl *Class);

  /// Does ahead of time the work for the queue, for \p Likely and for all that
  /// they reach, so that forked processes share it. It changes no result.
  void prepare(llvm::ArrayRef<const clang::FunctionDecl *> Likely);

  /// To be called once, after the end of the translation unit.
  Emission finish();

private:
  class Implementation;
  std::unique_ptr<Implementation> Self;
};

} // namespace odrscan

#endif

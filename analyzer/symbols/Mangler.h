//===--- Mangler.h - The names that the linker sees -------------*- C++ -*-===//
// Mangling a template instance costs about as much as walking its body, and
// both the records and the symbols need its name, so they share one memory.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_MANGLER_H
#define ODRSCAN_ANALYZER_SYMBOLS_MANGLER_H

#include "index/Hash.h"
#include "clang/AST/GlobalDecl.h"
#include "llvm/ADT/DenseMap.h"
#include <memory>
#include <string>

namespace clang {
class MangleContext;
} // namespace clang

namespace odrscan {

class Mangler {
public:
  explicit Mangler(clang::ASTContext &AST);
  ~Mangler();

  /// The symbol of a function or variable that is not templated. An asm label
  /// counts whichever declaration carries it.
  std::string symbolOf(clang::GlobalDecl Entity);
  /// hashText(symbolOf(Entity)), remembered.
  Hash keyOf(clang::GlobalDecl Entity);

  clang::MangleContext &context() { return *Context; }

private:
  std::unique_ptr<clang::MangleContext> Context;
  llvm::DenseMap<clang::GlobalDecl, Hash> Keys;
};

} // namespace odrscan

#endif

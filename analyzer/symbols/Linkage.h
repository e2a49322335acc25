//===--- Linkage.h - Whether and how a unit emits a target ------*- C++ -*-===//
// These answers can change until the end of the unit, since later text may add
// a body, a key function or an explicit instantiation.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_LINKAGE_H
#define ODRSCAN_ANALYZER_SYMBOLS_LINKAGE_H

#include "analyzer/symbols/Target.h"
#include "clang/AST/ASTContext.h"
#include "clang/Basic/CodeGenOptions.h"

namespace odrscan::symbols {

enum class Linkage : uint8_t {
  /// The unit does not emit it, so a reference needs its symbol.
  Elsewhere,
  /// Its body serves for inlining only. Any other use needs its symbol.
  Borrowed,
  /// It is emitted without a global symbol.
  Local,
  /// It is emitted on demand, and the linker keeps one copy.
  Merged,
  Instantiation,
  Weak,
  Common,
  Strong,
};

/// The definition that gives \p Function a body, or null.
const clang::FunctionDecl *bodyOf(const clang::FunctionDecl *Function);
/// The definition of \p Var, which may be tentative, or null.
const clang::VarDecl *definitionOf(const clang::VarDecl *Var);
/// The declaration that \p Subject is made from: its definition if the unit
/// has one, else its latest. Null for the runtime and for most types.
const clang::NamedDecl *ownerOf(Target Subject);

clang::TemplateSpecializationKind specializationOf(const clang::NamedDecl &D);
/// The templated function or variable that \p D is an instance of, or null.
const clang::NamedDecl *patternOf(const clang::NamedDecl &D);

/// Whether \p Function is a complete constructor or destructor that does
/// nothing but what the base variant does.
bool equalsBaseVariant(clang::GlobalDecl Function);
clang::GlobalDecl baseVariantOf(clang::GlobalDecl Function);

/// Whether every call of \p Function is inlined, even without optimization.
bool isAlwaysInlined(const clang::FunctionDecl &Function);

class Linkages {
public:
  Linkages(clang::ASTContext &AST, const clang::CodeGenOptions &Options,
           bool NoImplicitTemplates)
      : AST(AST), Options(Options), NoImplicitTemplates(NoImplicitTemplates) {}

  Linkage of(Target Subject) const;

  /// Whether -fno-implicit-templates keeps the unit from emitting \p Instance.
  bool isHeldBack(const clang::NamedDecl &Instance) const;

private:
  Linkage ofFunction(const clang::FunctionDecl *Function) const;
  Linkage ofVariable(const clang::VarDecl *Var) const;
  Linkage ofTemporary(const clang::VarDecl *Extending) const;
  Linkage ofVTable(const clang::CXXRecordDecl *Class) const;
  Linkage ofTypeInfo(clang::QualType Type) const;
  bool isCommon(const clang::VarDecl &Var) const;

  clang::ASTContext &AST;
  const clang::CodeGenOptions &Options;
  bool NoImplicitTemplates;
};

} // namespace odrscan::symbols

#endif

//===--- Target.h - What emitted code can refer to --------------*- C++ -*-===//
// Every symbol of an object stands for a target: a declaration, or something
// that the Itanium ABI makes from one. A target is two words and has no name
// yet, so that only those which turn out to be global symbols are mangled.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_TARGET_H
#define ODRSCAN_ANALYZER_SYMBOLS_TARGET_H

#include "clang/AST/DeclCXX.h"
#include "clang/AST/GlobalDecl.h"
#include "llvm/ADT/STLFunctionalExtras.h"
#include <cstdint>
#include <utility>

namespace odrscan::symbols {

struct Target {
  /// The comments say what Subject points to.
  enum Kinds : uint8_t {
    Function,           ///< A canonical GlobalDecl.
    Thunk,              ///< The same. Index counts the function's thunks.
    VirtualCall,        ///< The same. It has no symbol, and emits nothing.
    Variable,           ///< A canonical VarDecl.
    Guard,              ///< The same.
    ThreadWrapper,      ///< The same.
    ThreadInit,         ///< The same.
    Temporary,          ///< A MaterializeTemporaryExpr that is not automatic.
    ParameterObject,    ///< A TemplateParamObjectDecl.
    VTable,             ///< A class's definition.
    VTT,                ///< The same.
    ConstructionVTable, ///< The same. Index counts the tables of its VTT.
    TypeInfo,           ///< A canonical type.
    TypeName,           ///< The same.
    Runtime,            ///< The name of a function of the C or C++ runtime.
    RuntimeData,        ///< The name of one of their objects.
    Terminate,          ///< The name of Clang's wrapper of std::terminate.
  };

  const void *Subject = nullptr;
  Kinds Kind = Function;
  uint32_t Index = 0;

  static Target function(clang::GlobalDecl Entity) {
    return {Entity.getCanonicalDecl().getAsOpaquePtr(), Function};
  }
  static Target of(const clang::VarDecl *Var, Kinds Kind = Variable) {
    return {Var->getCanonicalDecl(), Kind};
  }
  static Target of(const clang::CXXRecordDecl *Class, Kinds Kind) {
    return {Class->getDefinition(), Kind};
  }
  static Target typeInfo(clang::QualType Type) {
    return {Type.getCanonicalType().getAsOpaquePtr(), TypeInfo};
  }
  static Target runtime(const char *Name) { return {Name, Runtime}; }

  /// Another target that is made from the same subject.
  Target as(Kinds Other, uint32_t Number = 0) const {
    return {Subject, Other, Number};
  }

  template <typename T> const T *subject() const {
    return static_cast<const T *>(Subject);
  }
  clang::GlobalDecl entity() const {
    return clang::GlobalDecl::getFromOpaquePtr(const_cast<void *>(Subject));
  }
  const clang::FunctionDecl *function() const {
    return llvm::cast<clang::FunctionDecl>(entity().getDecl());
  }
  const clang::VarDecl *variable() const { return subject<clang::VarDecl>(); }
  const clang::CXXRecordDecl *record() const {
    return subject<clang::CXXRecordDecl>();
  }
  clang::QualType type() const {
    return clang::QualType::getFromOpaquePtr(Subject);
  }

  using Identity = std::pair<const void *, uint32_t>;
  Identity identity() const { return {Subject, (Index << 8) | Kind}; }
};

using TargetSink = llvm::function_ref<void(Target)>;

/// How much of a reference is left in the object.
enum class Strength : uint8_t {
  /// It is in dead code, or its result is ignored. The target is emitted if
  /// the unit defines it, but it is not needed.
  Mention,
  /// Clang leaves it there without optimization, but GCC may not.
  Incidental,
  /// It is there without optimization.
  Droppable,
  /// It is there for as long as the code around it is.
  Firm,
};

/// What code does with a target.
enum class Action : uint8_t {
  /// It takes the address, through which the target may be changed later.
  Address,
  ConstAddress,
  Read,
  /// It reads or writes the target, or hands it to a function that may.
  Change,
  Call,
};

struct Reference {
  Target To;
  clang::SourceLocation At;
  Strength Hold = Strength::Firm;
  Action Does = Action::Address;
};

} // namespace odrscan::symbols

#endif

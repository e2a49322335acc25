//===--- Tables.h - The ABI's tables and what they point to -----*- C++ -*-===//
// Virtual tables, VTTs and type information are data that no declaration spells
// out. Their layouts come from the AST library, as the code generator's do.
//===----------------------------------------------------------------------===//

#ifndef ODRSCAN_ANALYZER_SYMBOLS_TABLES_H
#define ODRSCAN_ANALYZER_SYMBOLS_TABLES_H

#include "analyzer/symbols/Target.h"
#include "clang/AST/ASTContext.h"

namespace clang {
class ItaniumMangleContext;
} // namespace clang

namespace odrscan::symbols {

/// Gives \p Found what is emitted with \p Table or pointed to by it. \p Table
/// is a VTable, a VTT, a ConstructionVTable or a TypeInfo.
void visitTable(clang::ASTContext &AST, Target Table, TargetSink Found);

/// Gives \p Found the thunks that are emitted with \p Function.
void visitThunks(clang::ASTContext &AST, Target Function, TargetSink Found);

/// Gives \p Found the tables that a constructor or destructor of \p Class
/// needs to set its objects' virtual table pointers.
void visitTablePointers(const clang::CXXRecordDecl &Class, bool BaseVariant,
                        TargetSink Found);

void mangleThunk(clang::ItaniumMangleContext &Names, Target Thunk,
                 llvm::raw_ostream &Out);
void mangleConstructionVTable(clang::ItaniumMangleContext &Names, Target Table,
                              llvm::raw_ostream &Out);

} // namespace odrscan::symbols

#endif

# Precompiles the headers that most sources include. index/ goes without, because
# BOLT profiles a scan of it, which should meet units with differing headers.

set(CommonHeaders <algorithm> <map> <optional> <set> <string> <vector>
  <llvm/ADT/DenseSet.h> <llvm/ADT/STLExtras.h> <llvm/ADT/SetVector.h> <llvm/ADT/StringExtras.h>
  <llvm/ADT/StringSet.h> <llvm/Support/Error.h> <llvm/Support/FileSystem.h>
  <llvm/Support/FormatVariadic.h> <llvm/Support/Path.h>)
target_precompile_headers(odrscan_report PRIVATE ${CommonHeaders})
target_precompile_headers(odrscan_analyzer PRIVATE ${CommonHeaders}
  <clang/AST/ASTContext.h> <clang/AST/Attr.h> <clang/AST/DeclTemplate.h> <clang/AST/ExprCXX.h>
  <clang/Lex/Preprocessor.h>)

# These folders hardly use Clang's AST, and would pay for its templates.
file(GLOB WithoutAst analyzer/*.cpp analyzer/commands/*.cpp analyzer/links/*.cpp
  analyzer/reuse/*.cpp)
set_source_files_properties(${WithoutAst} PROPERTIES SKIP_PRECOMPILE_HEADERS ON)

# Finds LLVM, Clang, SQLite and CLI11. One error names all that is missing.

set(Missing "")

# Notes the Debian package that gives What, unless the variable Found is true.
function(odrscan_require Found What Package)
  if(NOT ${Found})
    list(APPEND Missing "  ${Package}: ${What}")
    set(Missing "${Missing}" PARENT_SCOPE)
  endif()
endfunction()

# Clang's interfaces change with each release, so no other one will do.
find_package(LLVM 22.1 QUIET CONFIG HINTS /usr/lib/llvm-22)
set(Wanted "LLVM 22")
if(LLVM_CONSIDERED_VERSIONS)
  list(REMOVE_DUPLICATES LLVM_CONSIDERED_VERSIONS)
  list(JOIN LLVM_CONSIDERED_VERSIONS " or " Others)
  string(APPEND Wanted ", not ${Others}")
endif()
odrscan_require(LLVM_FOUND "${Wanted}" llvm-22-dev)

# Clang's own CMake targets would bring in the shared libLLVM as well.
set(ClangArchives "")
foreach(Name Frontend Driver Options Parse Serialization Sema APINotes Analysis
        AnalysisLifetimeSafety ASTMatchers Edit AST Lex Basic Support)
  find_library(Clang${Name}Archive libclang${Name}.a
    PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
  odrscan_require(Clang${Name}Archive "Clang 22's static libraries" libclang-22-dev)
  list(APPEND ClangArchives ${Clang${Name}Archive})
endforeach()

set(ClangResources "${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")
find_file(ClangStddef stddef.h PATHS "${ClangResources}/include" NO_DEFAULT_PATH NO_CACHE)
odrscan_require(ClangStddef "Clang 22's built-in headers" libclang-common-22-dev)

# LLVM's static libraries need these two, and its package looks for them.
if(LLVM_ENABLE_ZLIB)
  odrscan_require(ZLIB_FOUND zlib zlib1g-dev)
endif()
if(LLVM_ENABLE_ZSTD)
  odrscan_require(zstd_FOUND Zstandard libzstd-dev)
endif()

# It is linked statically, because a minimal Debian or Ubuntu lacks it.
find_path(SQLiteHeaders sqlite3.h)
find_library(SQLiteArchive NAMES libsqlite3.a sqlite3)
odrscan_require(SQLiteHeaders "SQLite 3" libsqlite3-dev)
odrscan_require(SQLiteArchive "SQLite 3" libsqlite3-dev)

find_package(CLI11 QUIET CONFIG)
odrscan_require(CLI11_FOUND CLI11 libcli11-dev)

if(Missing)
  list(REMOVE_DUPLICATES Missing)
  list(JOIN Missing "\n" Missing)
  message(FATAL_ERROR "odrscan needs these Debian packages:\n${Missing}\n"
    "scripts/run installs them. For an LLVM 22 in another place, set LLVM_DIR.")
endif()

add_library(odrscan_sqlite INTERFACE)
target_include_directories(odrscan_sqlite SYSTEM INTERFACE ${SQLiteHeaders})
target_link_libraries(odrscan_sqlite INTERFACE ${SQLiteArchive})

# LLVM and Clang are linked statically, into an executable at a fixed address.
# A process then has no relocated pages to set up at its start or to copy when
# it forks, and the engine forks for every unit.
llvm_map_components_to_libnames(LLVMLibraries
  Support Demangle Object Option TargetParser)
add_library(odrscan_llvm INTERFACE)
target_include_directories(odrscan_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(odrscan_llvm INTERFACE ${LLVMLibraries})
target_link_options(odrscan_llvm INTERFACE -no-pie LINKER:--gc-sections,--as-needed)

llvm_map_components_to_libnames(ClangLLVMLibraries
  FrontendOpenMP FrontendHLSL FrontendDriver Plugins ProfileData WindowsDriver)
add_library(odrscan_clang INTERFACE)
target_link_libraries(odrscan_clang INTERFACE ${ClangArchives} ${ClangLLVMLibraries})
# For analyzer/engine/ArgumentLookups.cpp.
string(CONCAT Lookup _ZN5clang4Sema23ArgumentDependentLookupENS_15DeclarationName
  ENS_14SourceLocationEN4llvm8ArrayRefIPNS_4ExprEEERNS_9ADLResultE)
target_link_options(odrscan_clang INTERFACE LINKER:--wrap=${Lookup})
target_compile_definitions(odrscan_clang INTERFACE ODRSCAN_RESOURCE_DIR="${ClangResources}")

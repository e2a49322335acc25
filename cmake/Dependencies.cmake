# Finds LLVM, Clang, SQLite and CLI11.

find_package(LLVM 22.1 REQUIRED CONFIG HINTS /usr/lib/llvm-22)
find_package(SQLite3 REQUIRED)
find_package(CLI11 REQUIRED CONFIG)

# LLVM and Clang are linked statically, into an executable at a fixed address.
# A process then has no relocated pages to set up at its start or to copy when
# it forks, and the engine forks for every unit.
llvm_map_components_to_libnames(LLVMLibraries
  Support Demangle Object Option TargetParser)
add_library(odrscan_llvm INTERFACE)
target_include_directories(odrscan_llvm SYSTEM INTERFACE ${LLVM_INCLUDE_DIRS})
target_link_libraries(odrscan_llvm INTERFACE ${LLVMLibraries})
target_link_options(odrscan_llvm INTERFACE -no-pie LINKER:--gc-sections,--as-needed)

# Clang's own CMake targets would bring in the shared libLLVM as well.
set(ClangArchives "")
foreach(Name Frontend Driver Options Parse Serialization Sema APINotes Analysis
        AnalysisLifetimeSafety ASTMatchers Edit AST Lex Basic Support)
  find_library(Clang${Name}Archive libclang${Name}.a REQUIRED
    PATHS ${LLVM_LIBRARY_DIR} NO_DEFAULT_PATH)
  list(APPEND ClangArchives ${Clang${Name}Archive})
endforeach()
llvm_map_components_to_libnames(ClangLLVMLibraries
  FrontendOpenMP FrontendHLSL FrontendDriver Plugins ProfileData WindowsDriver)
add_library(odrscan_clang INTERFACE)
target_link_libraries(odrscan_clang INTERFACE ${ClangArchives} ${ClangLLVMLibraries})
target_compile_definitions(odrscan_clang INTERFACE
  ODRSCAN_RESOURCE_DIR="${LLVM_LIBRARY_DIR}/clang/${LLVM_VERSION_MAJOR}")

# The libFuzzer targets in test/fuzz/Inputs. Every build compiles them, so that
# they keep up with the code. scripts/fuzz links and runs them.

set(FuzzFolder "${PROJECT_SOURCE_DIR}/test/fuzz/Inputs")
add_library(odrscan_fuzz_targets OBJECT)
target_link_libraries(odrscan_fuzz_targets PRIVATE odrscan_llvm)

# Makes fuzz-<Name>. The sources that follow are compiled for it with
# instrumentation and assertions, and the libraries supply the rest.
function(odrscan_fuzzer Name)
  target_sources(odrscan_fuzz_targets PRIVATE "${FuzzFolder}/${Name}.cpp")
  add_executable(fuzz-${Name} EXCLUDE_FROM_ALL "${FuzzFolder}/${Name}.cpp" ${ARGN})
  set(Flags -fsanitize=fuzzer,address,undefined -fno-sanitize=vptr -fno-sanitize-recover=all)
  target_compile_options(fuzz-${Name} PRIVATE
    ${Flags} -O1 -gline-tables-only -UNDEBUG -D_GLIBCXX_ASSERTIONS)
  target_link_options(fuzz-${Name} PRIVATE ${Flags})
  target_link_libraries(fuzz-${Name} PRIVATE odrscan_analyzer)
  set_target_properties(fuzz-${Name} PROPERTIES EXPORT_COMPILE_COMMANDS OFF)
endfunction()

odrscan_fuzzer(LinkCommands
  analyzer/commands/Command.cpp analyzer/commands/Flags.cpp
  analyzer/commands/ResponseFiles.cpp analyzer/links/Archiver.cpp
  analyzer/links/DriverLink.cpp analyzer/links/LinkerOptions.cpp
  analyzer/links/Recipe.cpp)
odrscan_fuzzer(Scripts analyzer/links/Script.cpp)
odrscan_fuzzer(Suppressions
  index/Patterns.cpp index/Settings.cpp index/SettingsTree.cpp
  report/gate/Comments.cpp report/gate/Names.cpp)

# Has BOLT lay out the linked executable by a profile of a scan. Most of a
# scan's time is Clang's code, which Debian compiles without a profile.

option(ODRSCAN_BOLT "Lay out a Release build's executable with BOLT" ${PROJECT_IS_TOP_LEVEL})
get_property(MultiConfig GLOBAL PROPERTY GENERATOR_IS_MULTI_CONFIG)
if(MultiConfig OR NOT (ODRSCAN_BOLT AND CMAKE_BUILD_TYPE STREQUAL Release))
  return()
endif()

find_program(Bolt llvm-bolt PATHS "${LLVM_TOOLS_BINARY_DIR}" NO_DEFAULT_PATH)
if(NOT Bolt)
  message(WARNING "Scans will be slower without BOLT, from the Debian package bolt-22.")
  return()
endif()

# GNU strip cannot handle the program headers that BOLT writes.
set(CMAKE_STRIP "${LLVM_TOOLS_BINARY_DIR}/llvm-strip")
target_link_options(odrscan PRIVATE LINKER:--emit-relocs)
set_property(TARGET odrscan APPEND PROPERTY LINK_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/RunBolt.cmake")
add_custom_command(TARGET odrscan POST_BUILD VERBATIM
  COMMAND "${CMAKE_COMMAND}" "-DBolt=${Bolt}" "-DExecutable=$<TARGET_FILE:odrscan>"
    "-DSources=${PROJECT_SOURCE_DIR}" "-DCommands=${CMAKE_BINARY_DIR}/compile_commands.json"
    "-DScratch=${PROJECT_BINARY_DIR}/bolt" -P "${CMAKE_CURRENT_LIST_DIR}/RunBolt.cmake"
  COMMENT "Laying out odrscan by a profile")

# Adds a target and a test, both named odrscan, that check the whole build. Add
# one of these lines anywhere after project() in the top CMakeLists.txt:
#
#   find_package(Odrscan)          # where odrscan is installed
#   include(cmake/Odrscan.cmake)   # for a copy of this file
#
# These variables are read, from the cache or from before that line:
#
#   ODRSCAN_EXECUTABLE  The program. Default: the package's, or that on the PATH.
#   ODRSCAN_BASELINE    A baseline, from the top source folder. Default: none.
#   ODRSCAN_OPTIONS     A list of further options for `odrscan check`.
#
# It needs a Ninja or Makefile generator.

include_guard(GLOBAL)

function(odrscan_export_commands Folder)
  get_directory_property(Targets DIRECTORY "${Folder}" BUILDSYSTEM_TARGETS)
  set_property(TARGET ${Targets} PROPERTY EXPORT_COMPILE_COMMANDS ON)
  get_directory_property(Children DIRECTORY "${Folder}" SUBDIRECTORIES)
  foreach(Child IN LISTS Children)
    odrscan_export_commands("${Child}")
  endforeach()
endfunction()

function(odrscan_add_check)
  find_program(ODRSCAN_EXECUTABLE odrscan DOC "The odrscan program")
  # Without odrscan, the project still configures and only the check fails.
  set(Command odrscan)
  if(ODRSCAN_EXECUTABLE)
    set(Command "${ODRSCAN_EXECUTABLE}")
  endif()
  list(APPEND Command check -p "${CMAKE_BINARY_DIR}" --generate ${ODRSCAN_OPTIONS})
  if(ODRSCAN_BASELINE)
    list(APPEND Command --baseline "${ODRSCAN_BASELINE}")
  endif()
  # Through `env`, since CMake would take the word odrscan for the target.
  list(PREPEND Command "${CMAKE_COMMAND}" -E env)

  add_custom_target(odrscan
    COMMAND ${Command}
    WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}"
    COMMENT "Checking the One Definition Rule"
    USES_TERMINAL VERBATIM)
  add_test(NAME odrscan COMMAND ${Command} WORKING_DIRECTORY "${CMAKE_SOURCE_DIR}")
  set_tests_properties(odrscan PROPERTIES RUN_SERIAL ON)
endfunction()

enable_testing()
odrscan_add_check()
# At the end, so that no target's units are missing from the scan.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}"
  CALL odrscan_export_commands "${CMAKE_SOURCE_DIR}")

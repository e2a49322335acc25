# Puts files of the repository into the executable, where embeddedFile() of
# report/view/Embedded.h finds them. At build time this file runs as a script.

if(NOT CMAKE_SCRIPT_MODE_FILE)
  # Embeds in Target the files that match the patterns after it.
  function(odrscan_embed Target)
    file(GLOB Files CONFIGURE_DEPENDS RELATIVE "${PROJECT_SOURCE_DIR}" ${ARGN})
    set(Output "${PROJECT_BINARY_DIR}/Embedded.cpp")
    add_custom_command(OUTPUT "${Output}"
      COMMAND "${CMAKE_COMMAND}" "-DFiles=${Files}" "-DOutput=${Output}"
        -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      DEPENDS ${Files} "${CMAKE_CURRENT_FUNCTION_LIST_FILE}"
      WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}"
      COMMENT "Embedding the rules' pages and the HTML report's sources"
      VERBATIM)
    target_sources(${Target} PRIVATE "${Output}")
  endfunction()
  return()
endif()

set(Entries "")
foreach(File IN LISTS Files)
  file(READ "${File}" Bytes HEX)
  string(REGEX REPLACE "(..)" "\\\\x\\1" Bytes "${Bytes}")
  string(APPEND Entries "  if (Path == \"${File}\")\n    return \"${Bytes}\";\n")
endforeach()
file(WRITE "${Output}" "#include \"report/view/Embedded.h\"

std::string_view odrscan::embeddedFile(std::string_view Path) {
${Entries}  return {};
}
")

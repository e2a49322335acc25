cmake_minimum_required(VERSION 4.4)

project(odrscan VERSION 0.4.0 LANGUAGES C CXX
  DESCRIPTION "finds One Definition Rule violations in C and C++ builds")

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_FLAGS_RELEASE "-O2 -DNDEBUG")

include(cmake/Compiler.cmake)
include(cmake/Dependencies.cmake)
include(cmake/Embed.cmake)

include_directories("${PROJECT_SOURCE_DIR}")

# Makes the library odrscan_<Folder> of every source below that folder.
function(odrscan_library Folder)
  file(GLOB_RECURSE Sources CONFIGURE_DEPENDS "${Folder}/*.cpp")
  add_library(odrscan_${Folder} STATIC ${Sources})
  target_link_libraries(odrscan_${Folder} PUBLIC ${ARGN})
endfunction()

odrscan_library(index odrscan_llvm odrscan_sqlite)
odrscan_library(analyzer odrscan_index odrscan_clang)
odrscan_library(report odrscan_index)
odrscan_embed(odrscan_report docs/rules/*.md report/html/page/*)

file(GLOB ToolSources CONFIGURE_DEPENDS tool/*.cpp)
add_executable(odrscan ${ToolSources})
target_link_libraries(odrscan PRIVATE odrscan_analyzer odrscan_report CLI11::CLI11)
# A scan reuses only what an executable with the same ID parsed.
target_link_options(odrscan PRIVATE LINKER:--build-id=sha1)
set_source_files_properties(tool/Options.cpp tool/Update.cpp PROPERTIES
  COMPILE_DEFINITIONS ODRSCAN_VERSION="${PROJECT_VERSION}")

include(cmake/Unity.cmake)
include(cmake/Bolt.cmake)
include(cmake/Install.cmake)
include(cmake/SanitizeFuzz.cmake)

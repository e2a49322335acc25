cmake_minimum_required(VERSION 4.4)
project(superbuild NONE)
include(ExternalProject)
set(Shared -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
  "-DCMAKE_INSTALL_PREFIX=${PROJECT_BINARY_DIR}/stage")
ExternalProject_Add(libraries SOURCE_DIR "${PROJECT_SOURCE_DIR}/../libraries"
  BINARY_DIR libraries CMAKE_ARGS ${Shared} STEP_TARGETS configure)
ExternalProject_Add(programs SOURCE_DIR "${PROJECT_SOURCE_DIR}/../programs"
  BINARY_DIR programs CMAKE_ARGS ${Shared} STEP_TARGETS configure
  INSTALL_COMMAND "")
ExternalProject_Add_StepDependencies(programs build libraries)

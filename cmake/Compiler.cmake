# Which compilers build odrscan, and their options. Clang serves the linter, the
# sanitizers and the fuzzers.

set(Oldest_GNU 16)
set(Oldest_Clang 22)
set(Oldest "${Oldest_${CMAKE_CXX_COMPILER_ID}}")
if(NOT Oldest OR CMAKE_CXX_COMPILER_VERSION VERSION_LESS Oldest)
  message(FATAL_ERROR "odrscan needs GCC 16, and ${CMAKE_CXX_COMPILER} is "
    "${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION}.\n"
    "Install the package g++-16, and configure with --fresh and CXX=g++-16.")
endif()

add_compile_options(-Wall -Wextra -Wno-missing-field-initializers)
# GCC gives this warning in Clang's headers, once it has inlined them.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-nonnull>)
# BOLT cannot lay out a function that GCC has split already.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fno-reorder-blocks-and-partition>)
# The packages then run on a machine whose C++ runtime is older.
add_link_options(-static-libstdc++ -static-libgcc)

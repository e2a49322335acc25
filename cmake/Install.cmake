# What `cmake --install` installs, and the two packages that CPack makes of it.
# No installed file holds the prefix, so an installation may be moved.

include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# analyzer/commands/BuiltinHeaders.cpp and odrscan-config.cmake know the way
# between bin/ and share/, so these folders cannot be configured.
install(TARGETS odrscan DESTINATION bin)
install(DIRECTORY "${ClangResources}/include/" DESTINATION share/odrscan/clang/include)
write_basic_package_version_file(odrscan-config-version.cmake
  COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
install(FILES cmake/Odrscan.cmake cmake/odrscan-config.cmake
  "${PROJECT_BINARY_DIR}/odrscan-config-version.cmake" DESTINATION share/odrscan/cmake)

add_custom_command(OUTPUT odrscan.1 DEPENDS odrscan
  COMMAND odrscan --man-page > odrscan.1.new
  COMMAND "${CMAKE_COMMAND}" -E rename odrscan.1.new odrscan.1
  COMMENT "Writing the man page")
add_custom_target(odrscan_man_page ALL DEPENDS odrscan.1)
install(FILES "${PROJECT_BINARY_DIR}/odrscan.1" DESTINATION "${CMAKE_INSTALL_MANDIR}/man1")

# The manual, and all that it links to.
install(FILES README.md CHANGELOG.md TYPE DOC)
install(DIRECTORY ci compile_commands_examples docs TYPE DOC
  USE_SOURCE_PERMISSIONS PATTERN odrscan.db* EXCLUDE)

# Installs the licence notice of code that is linked in or copied. The cache
# variable Variable holds its path, which is Default on Debian.
function(odrscan_notice Name Variable Default)
  set(${Variable} "${Default}" CACHE FILEPATH "The file to install as notices/${Name}")
  if(EXISTS "${${Variable}}")
    install(FILES "${${Variable}}" DESTINATION "${CMAKE_INSTALL_DOCDIR}/notices" RENAME ${Name})
  else()
    message(WARNING "Packages will lack the notice ${Name}. Set ${Variable} to its file.")
  endif()
endfunction()

odrscan_notice(LLVM ODRSCAN_NOTICE_LLVM /usr/share/doc/llvm-22-dev/copyright)
odrscan_notice(Apache-2.0 ODRSCAN_NOTICE_APACHE /usr/share/common-licenses/Apache-2.0)
odrscan_notice(CLI11 ODRSCAN_NOTICE_CLI11 /usr/share/doc/libcli11-dev/copyright)
odrscan_notice(SQLite ODRSCAN_NOTICE_SQLITE /usr/share/doc/libsqlite3-dev/copyright)

set(CPACK_GENERATOR TGZ DEB)
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
set(CPACK_PACKAGE_FILE_NAME "odrscan-${PROJECT_VERSION}-linux-${CMAKE_SYSTEM_PROCESSOR}")
set(CPACK_PACKAGE_CHECKSUM SHA256)
set(CPACK_PACKAGE_CONTACT odrscan CACHE STRING "The maintainer that the .deb names")
set(CPACK_PACKAGE_DESCRIPTION
  "It reads a build's compile and link commands, parses each unit with Clang
and replays each link, with nothing built.")
set(CPACK_STRIP_FILES ON)
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS OWNER_READ OWNER_WRITE OWNER_EXECUTE
  GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SUGGESTS ninja-build)
include(CPack)

# find_package(Odrscan) does what Odrscan.cmake describes, by default with the
# odrscan that is installed with this file.

if(NOT ODRSCAN_EXECUTABLE)
  get_filename_component(ODRSCAN_EXECUTABLE
    "${CMAKE_CURRENT_LIST_DIR}/../../../bin/odrscan" REALPATH)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/Odrscan.cmake")

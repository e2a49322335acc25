# find_package(Odrscan) does what Odrscan.cmake describes, by default with the
# odrscan that is installed with this file.

if(NOT ODRSCAN_EXECUTABLE)
  file(REAL_PATH "${CMAKE_CURRENT_LIST_DIR}/../../../bin/odrscan" ODRSCAN_EXECUTABLE)
endif()
include("${CMAKE_CURRENT_LIST_DIR}/Odrscan.cmake")

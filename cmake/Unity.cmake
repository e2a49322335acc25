# Compiles the sources of each folder as one unit, because most of a source's
# time goes into LLVM's headers. index/ is left out: BOLT profiles a scan of it.

option(ODRSCAN_UNITY "Compile the sources of each folder as one unit" ON)
foreach(Target odrscan_analyzer odrscan_report odrscan)
  set_target_properties(${Target} PROPERTIES UNITY_BUILD ${ODRSCAN_UNITY} UNITY_BUILD_MODE GROUP)
  get_target_property(Sources ${Target} SOURCES)
  list(REMOVE_ITEM Sources "${PROJECT_BINARY_DIR}/Embedded.cpp")
  foreach(Source IN LISTS Sources)
    cmake_path(GET Source PARENT_PATH Folder)
    cmake_path(GET Folder FILENAME Group)
    set_source_files_properties("${Source}" PROPERTIES UNITY_GROUP "${Group}")
  endforeach()
endforeach()

# Installs the menu entry and its icon, and so registers the scheme ninefold:. It runs as part of
# `cmake --install`, since only then is the prefix known.

cmake_path(ABSOLUTE_PATH CMAKE_INSTALL_PREFIX NORMALIZE OUTPUT_VARIABLE prefix)
cmake_path(ABSOLUTE_PATH bin_dir BASE_DIRECTORY "${prefix}")
cmake_path(ABSOLUTE_PATH data_dir BASE_DIRECTORY "${prefix}")

# The whole path, as ~/.local/bin is often missing from a desktop session's PATH. xdg-open does not
# understand quotes, so there are none unless the path needs them.
string(REPLACE "%" "%%" program "${bin_dir}/ninefold")
if(program MATCHES "[^-A-Za-z0-9_./+%]")
  string(REGEX REPLACE "([\"`$])" "\\\\\\\\\\1" program "${program}")
  set(program "\"${program}\"")
endif()
configure_file("${CMAKE_CURRENT_LIST_DIR}/ninefold.desktop.in" "${work_dir}/ninefold.desktop" @ONLY)

file(INSTALL "${work_dir}/ninefold.desktop" DESTINATION "${data_dir}/applications")
file(INSTALL "${CMAKE_CURRENT_LIST_DIR}/ninefold.svg"
  DESTINATION "${data_dir}/icons/hicolor/scalable/apps")

# A package is staged under DESTDIR, and its manager updates the cache.
if("$ENV{DESTDIR}" STREQUAL "")
  execute_process(COMMAND update-desktop-database "${data_dir}/applications" RESULT_VARIABLE failed)
  if(failed)
    message(STATUS "Links will open Ninefold after: update-desktop-database ${data_dir}/applications")
  endif()
endif()

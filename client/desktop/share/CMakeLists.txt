find_package(PkgConfig REQUIRED)
pkg_check_modules(QRENCODE REQUIRED IMPORTED_TARGET libqrencode)

target_sources(ninefold_desktop PRIVATE
  hand_over.cpp
  link_card.cpp
  qr_view.cpp
  share_page.cpp)
target_link_libraries(ninefold_desktop PRIVATE PkgConfig::QRENCODE)

install(CODE "
  set(bin_dir [[${CMAKE_INSTALL_BINDIR}]])
  set(data_dir [[${CMAKE_INSTALL_DATADIR}]])
  set(work_dir [[${CMAKE_CURRENT_BINARY_DIR}]])
  include([[${PROJECT_SOURCE_DIR}/deploy/desktop/install.cmake]])"
  COMPONENT desktop_entry)

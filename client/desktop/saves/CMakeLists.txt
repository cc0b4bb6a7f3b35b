find_package(Qt6Keychain REQUIRED)

target_sources(ninefold_desktop PRIVATE
  data_folder.cpp
  keyring.cpp)
target_link_libraries(ninefold_desktop PRIVATE qt6keychain)

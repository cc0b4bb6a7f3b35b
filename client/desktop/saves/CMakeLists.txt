find_package(Qt6Keychain REQUIRED)

target_sources(ninefold_desktop PRIVATE
  courier.cpp
  data_folder.cpp
  keyring.cpp
  race_note_keeper.cpp
  saved_games.cpp)
target_link_libraries(ninefold_desktop PRIVATE qt6keychain)

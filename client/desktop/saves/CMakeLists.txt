find_package(Qt6Keychain REQUIRED)

target_sources(ninefold_desktop PRIVATE
  continue_card.cpp
  courier.cpp
  data_folder.cpp
  keyring.cpp
  race_note_keeper.cpp
  save_summary.cpp
  save_tile.cpp
  saved_games.cpp
  saved_games_page.cpp
  sync_line.cpp)
target_link_libraries(ninefold_desktop PRIVATE qt6keychain)

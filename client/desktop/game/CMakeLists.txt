target_sources(ninefold_desktop PRIVATE
  desk.cpp
  finish_card.cpp
  game_header.cpp
  game_page.cpp
  game_page_commands.cpp
  game_page_view.cpp
  game_picture.cpp
  game_words.cpp
  level_tile.cpp
  new_game_page.cpp
  progress_card.cpp
  remark.cpp
  ripple.cpp
  shape_choice.cpp
  statistics_page.cpp
  stock.cpp
  walkthrough.cpp)

target_sources(ninefold_desktop PRIVATE
  appraisal_card.cpp
  drawing_panel.cpp
  editor_view.cpp
  enter_page.cpp
  puzzle_list.cpp
  puzzle_tile.cpp
  typing_board.cpp)

target_sources(ninefold_desktop PRIVATE
  accessible_board.cpp
  board_tools.cpp
  board_view.cpp
  board_widget.cpp
  device_pixels.cpp
  digit_pad.cpp
  geometry.cpp
  key_map.cpp
  lettering.cpp
  note_spots.cpp
  outline.cpp
  picture.cpp
  picture_of_board.cpp
  renderer.cpp)

target_sources(ninefold_desktop PRIVATE
  board_view.cpp
  device_pixels.cpp
  geometry.cpp
  lettering.cpp
  note_spots.cpp
  outline.cpp
  picture.cpp
  renderer.cpp)

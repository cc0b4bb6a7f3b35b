target_sources(ninefold_desktop PRIVATE
  avatar.cpp
  banner.cpp
  button.cpp
  card.cpp
  label.cpp
  logo.cpp
  scroller.cpp
  segmented.cpp
  shapes.cpp
  stacks.cpp
  table.cpp
  text_field.cpp)

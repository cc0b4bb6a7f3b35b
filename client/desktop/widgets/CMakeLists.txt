target_sources(ninefold_desktop PRIVATE
  avatar.cpp
  banner.cpp
  button.cpp
  card.cpp
  label.cpp
  logo.cpp
  menu.cpp
  reflow.cpp
  scroller.cpp
  segmented.cpp
  shapes.cpp
  shortcuts.cpp
  stacks.cpp
  switch.cpp
  table.cpp
  text_field.cpp)

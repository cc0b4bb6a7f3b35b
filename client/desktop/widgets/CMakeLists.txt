target_sources(ninefold_desktop PRIVATE
  avatar.cpp
  button.cpp
  card.cpp
  label.cpp
  segmented.cpp
  shapes.cpp
  stacks.cpp)

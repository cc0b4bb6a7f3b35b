target_sources(ninefold_desktop PRIVATE appearance.cpp fonts.cpp system_look.cpp theme.cpp wording.cpp)

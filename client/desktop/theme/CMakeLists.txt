target_sources(ninefold_desktop PRIVATE appearance.cpp fonts.cpp theme.cpp wording.cpp)

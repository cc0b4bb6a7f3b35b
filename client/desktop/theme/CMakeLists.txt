target_sources(ninefold_desktop PRIVATE fonts.cpp theme.cpp wording.cpp)

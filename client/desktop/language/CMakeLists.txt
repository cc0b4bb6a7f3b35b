target_sources(ninefold_desktop PRIVATE text.cpp)

target_sources(ninefold_desktop PRIVATE hand_over.cpp)

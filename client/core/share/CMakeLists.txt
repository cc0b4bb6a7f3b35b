target_sources(ninefold_client_core PRIVATE anthology.cpp game_link.cpp)

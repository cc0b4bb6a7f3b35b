target_sources(ninefold_client_core PRIVATE collection.cpp game_link.cpp)

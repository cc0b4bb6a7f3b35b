target_sources(ninefold_client_core PRIVATE
  analysis.cpp
  game.cpp
  game_state.cpp
  statistics.cpp
  stopwatch.cpp)

target_sources(game_window_test PRIVATE hints_test.cpp race_hints_test.cpp)

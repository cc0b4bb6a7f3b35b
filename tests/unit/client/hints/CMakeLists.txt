target_sources(game_test PRIVATE tutor_test.cpp)

ninefold_test(game
  SOURCES game_test.cpp statistics_test.cpp
  LIBRARIES ninefold::client_core ninefold::test_support)

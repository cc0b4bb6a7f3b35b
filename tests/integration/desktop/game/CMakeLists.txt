ninefold_test(game_window ONE_PROCESS
  SOURCES display_test.cpp finish_test.cpp play_test.cpp solo.cpp
  LIBRARIES ninefold::window_support
  PROGRAMS ninefold ninefold-server)

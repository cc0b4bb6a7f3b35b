ninefold_test(client_share
  SOURCES anthology_test.cpp game_link_test.cpp
  LIBRARIES ninefold::client_core)

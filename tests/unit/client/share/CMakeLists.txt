ninefold_test(client_share
  SOURCES collection_test.cpp game_link_test.cpp
  LIBRARIES ninefold::client_core)

ninefold_test(client_saves_and_share
  SOURCES bin_test.cpp save_format_test.cpp sittings_test.cpp sync_plan_test.cpp sync_test.cpp
    ../scripted_server.cpp
  LIBRARIES ninefold::client_core ninefold::test_support)

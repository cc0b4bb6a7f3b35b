ninefold_test(client_saves_and_share
  SOURCES bin_test.cpp save_format_test.cpp sittings_test.cpp sync_plan_test.cpp
  LIBRARIES ninefold::client_core ninefold::test_support)

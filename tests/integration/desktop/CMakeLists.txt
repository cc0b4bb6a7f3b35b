find_package(Qt6 6.4 REQUIRED COMPONENTS Test)

ninefold_test(desktop ONE_PROCESS
  SOURCES
    account_test.cpp
    arrival_test.cpp
    connection_test.cpp
    pages_test.cpp
    player.cpp
    race_test.cpp
    stage.cpp
  LIBRARIES ninefold::desktop ninefold::test_support Qt6::Test
  PROGRAMS ninefold-server)
target_precompile_headers(desktop_test PRIVATE <QApplication> <QTest> <proto/envelope.pb.h>)

ninefold_python_test(desktop_program program_test.py)

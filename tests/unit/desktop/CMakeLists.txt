ninefold_test(race_page
  SOURCES
    board/board_input_test.cpp
    board/renderer_test.cpp
    board/samples.cpp
    race/race_page_test.cpp
    race/race_scene.cpp
  LIBRARIES ninefold::qt_support)
target_precompile_headers(race_page_test PRIVATE <QTest> <QWidget> <proto/envelope.pb.h>)

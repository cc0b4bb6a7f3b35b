ninefold_test(race_page
  SOURCES
    board/board_input_test.cpp
    board/renderer_test.cpp
    board/samples.cpp
    race/race_page_test.cpp
    race/race_scene.cpp
  LIBRARIES ninefold::qt_support)
target_precompile_headers(race_page_test PRIVATE <QTest> <QWidget> <proto/envelope.pb.h>)

ninefold_test(desktop_parts
  SOURCES
    theme/theme_test.cpp
    visit/destination_test.cpp
    visit/storage_test.cpp
  LIBRARIES ninefold::qt_support ninefold::test_support)

add_subdirectory(language)

# An object library, as nothing refers to the environment that it registers.
add_library(ninefold_qt_support OBJECT application.cpp)
add_library(ninefold::qt_support ALIAS ninefold_qt_support)
ninefold_configure(ninefold_qt_support)
find_package(Qt6 6.4 REQUIRED COMPONENTS Test)
target_link_libraries(ninefold_qt_support PUBLIC ninefold::desktop Qt6::Test GTest::gtest)

# Real windows on a private Xvfb. A test program links this or qt_support, never both.
add_library(ninefold_window_support OBJECT player.cpp stage.cpp)
add_library(ninefold::window_support ALIAS ninefold_window_support)
ninefold_configure(ninefold_window_support)
target_link_libraries(ninefold_window_support PUBLIC
  ninefold::desktop ninefold::test_support Qt6::Test GTest::gmock)

cmake_minimum_required(VERSION 3.25)
project(ninefold VERSION 0.1.0 DESCRIPTION "Real-time Sudoku races" LANGUAGES CXX)

option(NINEFOLD_DESKTOP "Build the Qt client" ON)
option(NINEFOLD_TESTS "Build the tests and benchmarks" ON)
option(NINEFOLD_WERROR "Treat compiler warnings as errors" OFF)

include(GNUInstallDirs)
include(cmake/toolchain.cmake)
include(cmake/targets.cmake)

add_subdirectory(engine)
add_subdirectory(proto)
add_subdirectory(server)
add_subdirectory(client)

if(NINEFOLD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()

ninefold_library(test_support child_process.cpp proxy.cpp temporary_folder.cpp test_server.cpp)
target_link_libraries(ninefold_test_support PUBLIC ninefold::proto)
target_compile_definitions(ninefold_test_support PRIVATE
  NINEFOLD_BIN="${PROJECT_BINARY_DIR}/bin"
  NINEFOLD_SOURCE="${PROJECT_SOURCE_DIR}")

ninefold_library(test_postgres postgres.cpp)
target_link_libraries(ninefold_test_postgres PUBLIC ninefold::store ninefold::test_support)

ninefold_library(grading_support puzzle_sets.cpp step_audit.cpp)
target_link_libraries(ninefold_grading_support PUBLIC ninefold::engine)
if(NINEFOLD_DESKTOP)
  add_subdirectory(qt)
endif()

ninefold_test(client_learn
  SOURCES
    ../enter/appraisal_test.cpp
    ../enter/collection_test.cpp
    ../enter/editor_test.cpp
    attempt_test.cpp
    exercise_test.cpp
    progress_test.cpp
  LIBRARIES ninefold::client_core ninefold::test_support)

ninefold_test(language ONE_PROCESS
  SOURCES language_test.cpp steps_test.cpp text_test.cpp
  LIBRARIES ninefold::qt_support ninefold::grading_support)
target_precompile_headers(language_test PRIVATE <QtCore>)

ninefold_python_test(catalogues catalogues_test.py)

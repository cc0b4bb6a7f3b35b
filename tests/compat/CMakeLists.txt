ninefold_test(store_compat ONE_PROCESS SOURCES store_test.cpp LIBRARIES ninefold::test_postgres)
ninefold_test(formats_compat SOURCES formats_test.cpp LIBRARIES ninefold::formats)

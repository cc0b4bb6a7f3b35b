ninefold_test(solver SOURCES solver_test.cpp LIBRARIES ninefold::engine)

# Unlike other test code, the naive counter spends its time at run time.
ninefold_library(naive_counter naive_counter.cpp)
target_compile_options(ninefold_naive_counter PRIVATE -O2)

ninefold_test(every_kind SOURCES every_kind_test.cpp
  LIBRARIES ninefold::engine ninefold::naive_counter)
ninefold_python_test(engine_peers peers_test.py)

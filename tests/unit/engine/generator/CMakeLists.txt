ninefold_test(generator SOURCES disguise_test.cpp generator_test.cpp specification_test.cpp
  LIBRARIES ninefold::engine)

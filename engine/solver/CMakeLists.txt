target_sources(ninefold_engine PRIVATE
  clash.cpp implied_sums.cpp pigeonhole.cpp propagator.cpp propagator_sums.cpp search.cpp solver.cpp)

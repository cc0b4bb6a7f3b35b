target_sources(ninefold_engine PRIVATE
  clash.cpp implied_sums.cpp propagator.cpp search.cpp solver.cpp)

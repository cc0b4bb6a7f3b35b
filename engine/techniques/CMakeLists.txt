target_sources(ninefold_engine PRIVATE
  geometry.cpp
  incidence.cpp
  ladder.cpp
  locked_candidates.cpp
  position.cpp
  singles.cpp
  subsets.cpp
  technique.cpp
  wording.cpp)

target_sources(ninefold_desktop PRIVATE
  destination.cpp
  race_trace.cpp
  reach.cpp
  storage.cpp
  visit.cpp)

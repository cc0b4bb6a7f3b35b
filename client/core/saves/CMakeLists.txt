find_package(Boost 1.81 REQUIRED CONFIG)

target_sources(ninefold_client_core PRIVATE
  bin.cpp
  packed_marks.cpp
  race_notes.cpp
  save.cpp
  save_folder.cpp
  save_format.cpp
  sittings.cpp
  sync.cpp
  sync_plan.cpp
  tethers.cpp)
target_link_libraries(ninefold_client_core PRIVATE Boost::headers)

target_sources(ninefold_client_core PRIVATE
  focus.cpp
  hint.cpp
  note_reading.cpp
  tutor.cpp)

target_sources(ninefold_client_core PRIVATE
  appraisal.cpp
  collection.cpp
  editor.cpp
  sketch.cpp
  sketch_document.cpp)

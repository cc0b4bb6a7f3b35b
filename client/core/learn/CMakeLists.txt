target_sources(ninefold_client_core PRIVATE
  attempt.cpp
  exercise.cpp
  exercise_search.cpp
  judgement.cpp
  lesson.cpp
  progress.cpp
  specimens.cpp)

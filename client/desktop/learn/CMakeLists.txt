target_sources(ninefold_desktop PRIVATE
  attempt_text.cpp
  exercise_picture.cpp
  exercise_supply.cpp
  learn_page.cpp
  lesson_list.cpp
  lesson_text.cpp
  lesson_view.cpp
  practice_view.cpp
  rules_view.cpp
  technique_guide.cpp)

ninefold_library(rules
  lockout.cpp
  matchmaker.cpp
  move.cpp
  race.cpp
  race_rules.cpp
  ranking.cpp
  rating.cpp
  room.cpp
  room_turn.cpp
  view.cpp)
target_link_libraries(ninefold_rules PUBLIC ninefold::engine)

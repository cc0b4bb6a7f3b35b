target_sources(ninefold_desktop PRIVATE
  curtain.cpp
  notice.cpp
  notice_strip.cpp
  race_controls.cpp
  racer_card.cpp
  racer_list.cpp
  racer_summary.cpp
  scoreboard.cpp)

target_sources(ninefold_desktop PRIVATE
  aid_bar.cpp
  hint_card.cpp
  hint_legend.cpp
  hint_panel.cpp
  hint_search.cpp
  single_overlay.cpp
  step_overlay.cpp
  step_words.cpp
  telling.cpp)

target_sources(ninefold_desktop PRIVATE
  account_page.cpp
  history_page.cpp
  home_page.cpp
  race_page.cpp
  rankings_page.cpp
  results_page.cpp
  room_page.cpp
  sign_in_page.cpp
  welcome_page.cpp)

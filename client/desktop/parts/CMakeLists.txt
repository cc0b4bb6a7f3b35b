target_sources(ninefold_desktop PRIVATE
  account_form.cpp
  choices.cpp
  copy_button.cpp
  invite_card.cpp
  listing.cpp
  member_list.cpp
  open_field.cpp
  pace_chart.cpp
  pager.cpp
  race_card.cpp
  rating_card.cpp
  rows.cpp
  rules_card.cpp
  server_list.cpp
  standing_cards.cpp)

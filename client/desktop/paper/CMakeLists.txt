find_package(CLI11 REQUIRED)

target_sources(ninefold_desktop PRIVATE
  booklet.cpp
  booklet_page.cpp
  export_bar.cpp
  export_command.cpp
  export_input.cpp
  figure.cpp
  order_card.cpp
  output.cpp
  page_preview.cpp
  pages.cpp
  paper_choice.cpp
  poster.cpp
  sheet_view.cpp)
target_link_libraries(ninefold_desktop PUBLIC Qt6::PrintSupport PRIVATE CLI11::CLI11 Qt6::Svg)

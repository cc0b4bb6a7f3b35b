target_sources(ninefold_desktop PRIVATE
  page.hpp
  race_page.cpp)

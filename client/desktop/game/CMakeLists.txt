target_sources(ninefold_desktop PRIVATE
  stock.cpp)

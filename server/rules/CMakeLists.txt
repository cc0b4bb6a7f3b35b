ninefold_library(rules rating.cpp)
target_link_libraries(ninefold_rules PUBLIC ninefold::engine)

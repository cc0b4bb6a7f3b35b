ninefold_library(client_core session/race_clock.cpp)
target_link_libraries(ninefold_client_core PUBLIC ninefold::proto)

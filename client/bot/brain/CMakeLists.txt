ninefold_library(bot_brain mind.cpp racer.cpp temperament.cpp)
target_link_libraries(ninefold_bot_brain PUBLIC ninefold::client_core)

target_sources(ninefold_engine PRIVATE effort.cpp grade.cpp)

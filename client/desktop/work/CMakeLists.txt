target_sources(ninefold_desktop PRIVATE job.cpp)

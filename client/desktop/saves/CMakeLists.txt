target_sources(ninefold_desktop PRIVATE data_folder.cpp)

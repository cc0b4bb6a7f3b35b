add_subdirectory(brain)

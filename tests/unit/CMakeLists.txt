add_subdirectory(engine)
add_subdirectory(formats)

add_subdirectory(engine)
add_subdirectory(formats)
add_subdirectory(proto)
add_subdirectory(server)

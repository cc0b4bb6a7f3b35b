add_subdirectory(net)
add_subdirectory(app)

add_subdirectory(net)
add_subdirectory(app)
add_subdirectory(store)
add_subdirectory(service)

add_subdirectory(brain)
add_subdirectory(net)
add_subdirectory(cli)

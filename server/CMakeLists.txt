find_package(PkgConfig REQUIRED)
find_package(fmt REQUIRED)
find_package(spdlog REQUIRED)
find_package(Threads REQUIRED)

add_subdirectory(rules)
add_subdirectory(service)
add_subdirectory(store)
add_subdirectory(net)

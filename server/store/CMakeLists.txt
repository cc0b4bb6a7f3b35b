add_library(ninefold_store INTERFACE)
add_library(ninefold::store ALIAS ninefold_store)
target_link_libraries(ninefold_store INTERFACE ninefold::ports)

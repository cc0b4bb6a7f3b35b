target_sources(ninefold_desktop PRIVATE connection.cpp room_bots.cpp tls_link.cpp)

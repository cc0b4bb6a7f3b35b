find_package(Boost 1.81 REQUIRED CONFIG)
find_package(OpenSSL 3 REQUIRED)
find_package(Threads REQUIRED)

ninefold_library(bot_net network.cpp tls_link.cpp)
target_link_libraries(ninefold_bot_net
  PUBLIC ninefold::client_core PRIVATE Boost::headers OpenSSL::SSL Threads::Threads)

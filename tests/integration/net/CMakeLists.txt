find_package(OpenSSL 3 REQUIRED)

ninefold_test(net
  SOURCES connection_test.cpp event_loop_test.cpp listener_test.cpp listening.cpp origins_test.cpp
    reach_test.cpp tls_peer.cpp
  LIBRARIES ninefold::net ninefold::test_support OpenSSL::SSL
  PROGRAMS ninefold-server)

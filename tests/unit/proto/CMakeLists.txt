ninefold_test(proto
  SOURCES framing_test.cpp invite_test.cpp puzzle_messages_test.cpp
  LIBRARIES ninefold::proto)

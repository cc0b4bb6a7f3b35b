#include "proto/framing.hpp"

#include <gtest/gtest.h>

#include "proto/connection.pb.h"

namespace ninefold::proto {
namespace {

using namespace std::string_literals;

TEST(Framing, AFrameIsABigEndianLengthAndTheMessage) {
  wire::Hello hello;
  hello.set_protocol_version(7);
  EXPECT_EQ(frame(hello), "\0\0\0\2\x08\x07"s);
}

TEST(Framing, FramesSurviveArrivingAByteAtATime) {
  FrameReader reader;
  std::vector<std::string> payloads;
  for (const char byte : "\0\0\0\2ab\0\0\0\0\0\0\0\1c"s) {
    reader.feed({&byte, 1});
    while (const auto payload = *reader.next(2)) {
      payloads.emplace_back(*payload);
    }
  }
  EXPECT_EQ(payloads, (std::vector{"ab"s, ""s, "c"s}));
}

TEST(Framing, AnOversizedFrameFailsOnItsHeaderAlone) {
  FrameReader reader;
  reader.feed("\0\0\x10\x01"s);
  EXPECT_TRUE(reader.next(4097));
  EXPECT_EQ(reader.next(4096).error().message, "A frame of 4097 bytes is over the limit of 4096.");
}

TEST(Framing, AnUnknownFieldParsesAndRubbishDoesNot) {
  wire::Hello hello;
  EXPECT_TRUE(parse("\x08\x01\xF8\x07\x05", hello));
  EXPECT_EQ(hello.protocol_version(), 1U);
  EXPECT_FALSE(parse("\xFF\xFF\xFF", hello));
}

}  // namespace
}  // namespace ninefold::proto

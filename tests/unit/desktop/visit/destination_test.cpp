#include "client/desktop/visit/destination.hpp"

#include <QFile>

#include <gtest/gtest.h>

#include "client/desktop/visit/reach.hpp"

namespace ninefold::desktop {
namespace {

TEST(Destination, ARoomCodeMayBeTypedCarelessly) {
  EXPECT_EQ(std::get<RoomCode>(*destination_of(" k7m 4q\n", Given::pasted)).code, "K7M4Q");
}

TEST(Destination, ATypedAddressNeedsNoPort) {
  EXPECT_EQ(std::get<proto::Address>(*destination_of("games.example", Given::typed)),
            (proto::Address{"games.example", proto::default_port}));
}

TEST(Destination, TheClipboardIsAnAddressOnlyWithAPort) {
  EXPECT_FALSE(destination_of("games.example", Given::pasted));
  EXPECT_TRUE(destination_of("games.example:9819", Given::pasted));
}

TEST(Destination, AMistypedCodeIsNotTakenForAHost) {
  EXPECT_FALSE(destination_of("K7M4", Given::typed));
  EXPECT_FALSE(destination_of("", Given::typed));
}

TEST(Destination, OneLinkIsAGameHoweverOftenItIsQuotedAndTwoLinksAreAList) {
  const auto sample = [](const QString& name) {
    QFile file(NINEFOLD_SOURCE "/tests/compat/formats/" + name);
    return file.open(QIODevice::ReadOnly) ? QString(file.readAll()) : QString();
  };
  const QString link = sample("classic_v1.link");
  EXPECT_TRUE(
      std::holds_alternative<client::GameState>(*destination_of(link + link, Given::pasted)));
  const auto both = destination_of(link + sample("mixed_v1.link"), Given::pasted);
  ASSERT_TRUE(both);
  EXPECT_TRUE(std::holds_alternative<PuzzleText>(*both));
}

TEST(Reach, FollowsFromTheAddressAlone) {
  for (const char* host : {"127.0.0.1", "::1", "LocalHost", "0.0.0.0"}) {
    EXPECT_EQ(reach_of({host}), Reach::this_computer) << host;
  }
  for (const char* host : {"192.168.1.20", "172.31.0.1", "100.64.0.9", "fd00::1", "attic.local"}) {
    EXPECT_EQ(reach_of({host}), Reach::local_network) << host;
  }
  for (const char* host : {"203.0.113.7", "172.32.0.1", "2001:db8::1", "games.example"}) {
    EXPECT_EQ(reach_of({host}), Reach::anywhere) << host;
  }
}

}  // namespace
}  // namespace ninefold::desktop

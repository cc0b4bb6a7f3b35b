#include <gmock/gmock.h>

#include "tests/integration/store/store_fixture.hpp"

namespace ninefold::store {
namespace {

using service::SaveEntry;
using service::SaveRefusal;

class SaveStore : public StoreFixture {
public:
  auto put(const service::SaveVersion& version) {
    return saves.put(ann, version, {.games = 2, .bytes = 10}, noon);
  }

  rules::PlayerId ann = member("ann").id;
};

TEST_F(SaveStore, GivesAnyBytesBackInChunksToTheirOwnerAtTheirRevision) {
  const std::string content("\0\xff\\x'", 5);
  ASSERT_EQ(*put({"a", 0, UINT64_MAX, content}), 1);
  EXPECT_THAT(saves.list(ann), testing::ElementsAre(SaveEntry{"a", 1, UINT64_MAX, 5}));
  EXPECT_EQ(saves.read(ann, "a", 1, 0, 3), content.substr(0, 3));
  EXPECT_EQ(saves.read(ann, "a", 1, 3, 3), content.substr(3));
  EXPECT_EQ(saves.read(ann, "a", 1, 5, 3), "");
  EXPECT_EQ(saves.read(ann, "a", 2, 0, 3), std::nullopt);
  EXPECT_EQ(saves.read(member("bob").id, "a", 1, 0, 3), std::nullopt);
}

TEST_F(SaveStore, OfWritersOfOneRevisionOnlyOneSucceeds) {
  const auto stored = at_once(4, [&](int) { return put({"a", 0, 1, "x"}).has_value(); });
  EXPECT_EQ(std::ranges::count(stored, true), 1);
  EXPECT_EQ(put({"a", 0, 1, "x"}).error(), SaveRefusal::changed);
}

TEST_F(SaveStore, TheQuotaCountsNeitherDeletionsNorWhatIsReplaced) {
  ASSERT_TRUE(put({"a", 0, 1, "12345"}));
  EXPECT_EQ(put({"b", 0, 1, "123456"}).error(), SaveRefusal::quota_full);
  ASSERT_TRUE(put({"b", 0, 1, "1234"}));
  EXPECT_EQ(put({"c", 0, 1, "1"}).error(), SaveRefusal::quota_full);
  EXPECT_TRUE(put({"b", 1, 2, "12345"}));
  EXPECT_TRUE(put({"a", 1}));
  EXPECT_TRUE(put({"c", 0, 1, "1"}));
  EXPECT_THAT(saves.list(ann), testing::ElementsAre(SaveEntry{"a", 2}, SaveEntry{"b", 2, 2, 5},
                                                    SaveEntry{"c", 1, 1, 1}));
}

TEST_F(SaveStore, ForgetsTheOldestOfTooManyDeletions) {
  execute(database,
          "INSERT INTO saves SELECT id, n, 2, 0, '', to_timestamp(n) FROM players, "
          "generate_series(1, " +
              std::to_string(service::max_deletions_per_player) + ") AS n");
  ASSERT_TRUE(put({"a"}));
  EXPECT_EQ(saves.list(ann).size(), service::max_deletions_per_player);
  EXPECT_EQ(saves.list(ann).front().id, "10");
}

}  // namespace
}  // namespace ninefold::store

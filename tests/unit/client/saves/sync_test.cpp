#include "client/core/saves/sync.hpp"

#include "client/core/saves/save_format.hpp"
#include "proto/limits.hpp"
#include "tests/unit/client/saves/sample_saves.hpp"
#include "tests/unit/client/scripted_server.hpp"

namespace ninefold::client {
namespace {

class ListedAccount : public SaveFolderFixture {
public:
  void add(const std::string& id, std::size_t size) {
    wire::SaveEntry& entry = *listing.mutable_save_list()->add_saves();
    entry.set_id(id);
    entry.set_revision(1);
    entry.set_stamp(size == 0 ? 0 : 1);
    entry.set_size(static_cast<std::uint32_t>(size));
  }

  void add_games(int count, std::size_t size) {
    for (int game = 0; game < count; ++game) {
      add(new_game_id(), size);
    }
  }

  /// Answers the request for the list, and says whether a download follows.
  bool fetches() {
    server.resume();
    advance();
    server.reply(server.take(), listing);
    advance();
    return !server.heard.empty() && server.heard.front().has_get_save();
  }

  void advance() {
    sync.advance({}, server.now);
    server.pump();
  }

  test::ScriptedServer server;
  wire::ServerMessage listing;
  Sync sync{server.session,
            {"pin", 1},
            {.on_disk =
                 [this](const auto& work, const auto& done) {
                   work(folder, save_day);
                   done();
                 },
             .wake = [] {}}};
};

TEST_F(ListedAccount, AtItsQuotaIsFetchedWhateverItsDeletions) {
  add_games(proto::saves_per_account, proto::save_bytes_per_account / proto::saves_per_account);
  add_games(1000, 0);
  EXPECT_TRUE(fetches());
}

TEST_F(ListedAccount, WithTooManyGamesIsRefused) {
  add_games(proto::saves_per_account + 1, 100);
  EXPECT_FALSE(fetches());
  EXPECT_EQ(sync.status().state, SyncStatus::State::failing);
}

TEST_F(ListedAccount, WithTooManyBytesIsRefused) {
  add_games(8, proto::max_save_size);
  add_games(1, 1);
  EXPECT_FALSE(fetches());
  EXPECT_THAT(sync.status().trouble, testing::HasSubstr("more than an account can hold"));
}

TEST_F(ListedAccount, GivesNoGameThatIsLargerThanListed) {
  const Save save = small_save();
  add(save.game.id, 10);
  ASSERT_TRUE(fetches());
  wire::ServerMessage whole;
  whole.mutable_save_chunk()->set_chunk(encode_save(save));
  server.reply(server.take(), whole);
  advance();
  EXPECT_THAT(folder.list(), testing::IsEmpty());
  EXPECT_THAT(folder.take_notices(), testing::ElementsAre(testing::HasSubstr("damaged")));
}

}  // namespace
}  // namespace ninefold::client

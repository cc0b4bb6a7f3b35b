#include "client/core/saves/sync_plan.hpp"

#include "client/core/saves/save_format.hpp"
#include "client/core/saves/tethers.hpp"
#include "tests/unit/client/saves/sample_saves.hpp"

namespace ninefold::client {
namespace {

using enum Errand::Kind;
using Errands = std::vector<Errand::Kind>;

/// One game, on whose stamp 1 and revision 5 both sides once agreed.
class SyncedGame : public SaveFolderFixture {
public:
  SyncedGame() { here.tether = Tether{owner, Stamp{1}, 5}; }

  [[nodiscard]] wire::SaveEntry entry(std::uint64_t stamp, std::uint64_t revision) const {
    wire::SaveEntry remote;
    remote.set_id(here.game.id);
    remote.set_stamp(stamp);
    remote.set_revision(revision);
    return remote;
  }

  [[nodiscard]] Errands plan(std::uint64_t stamp, std::uint64_t revision) const {
    Errands kinds;
    for (const Errand& errand : plan_sync({std::make_shared<const Save>(here)},
                                          {{here.game.id, entry(stamp, revision)}}, owner)) {
      kinds.push_back(errand.kind);
    }
    return kinds;
  }

  Owner owner{"pin", 7};
  Save here = small_save();
};

TEST_F(SyncedGame, UnchangedHereFollowsTheServer) {
  EXPECT_EQ(plan(1, 5), Errands{});
  EXPECT_EQ(plan(9, 6), Errands{download});
  EXPECT_EQ(plan(0, 6), Errands{delete_here});
}

TEST_F(SyncedGame, IsSentAgainToAServerThatLostIt) {
  EXPECT_EQ(plan(0, 0), Errands{upload});
}

TEST_F(SyncedGame, AChangeOutweighsADeletionOnEitherSide) {
  here.stamp = Stamp{2};
  EXPECT_EQ(plan(0, 6), Errands{upload});
  here.deleted_at = save_day;
  EXPECT_EQ(plan(1, 5), Errands{delete_there});
  EXPECT_EQ(plan(9, 6), Errands{download});
}

TEST_F(SyncedGame, ItsOwnUploadWhoseReplyWasLostIsNoConflict) {
  here.tether->offered = Stamp{2};
  here.stamp = Stamp{3};
  EXPECT_EQ(plan(2, 6), Errands{upload});
}

TEST_F(SyncedGame, IsNeverSentToAnotherAccount) {
  here.stamp = Stamp{2};
  owner.player = 8;
  EXPECT_EQ(plan(0, 0), Errands{});
}

TEST_F(SyncedGame, AnOlderVersionFromABackupDoesNotReplaceIt) {
  const Save older{.game = here.game, .stamp = Stamp{9}};
  here.game = with_digit(here.game, 1, 2);
  put(here);
  ASSERT_TRUE(tethers::accept(folder, owner, entry(9, 2), encode_save(older), save_day));
  here = saved(here.game.id);
  EXPECT_EQ(here.game.marks[1].digit, Digit(2));
  EXPECT_EQ(plan(9, 2), Errands{upload});
}

TEST_F(SyncedGame, BytesThatAreDamagedOrOfAnotherGameChangeNothing) {
  put(here);
  EXPECT_FALSE(tethers::accept(folder, owner, entry(1, 6), "nonsense", save_day));
  EXPECT_FALSE(tethers::accept(folder, owner, entry(1, 6), encode_save(small_save()), save_day));
  EXPECT_EQ(folder.list().size(), 1);
  EXPECT_EQ(saved(here.game.id).tether, here.tether);
}

TEST_F(SyncedGame, ArrivesWithItsOwnTimeUnlessThatIsYetToCome) {
  const std::chrono::hours hour(1);
  ASSERT_TRUE(tethers::accept(folder, owner, entry(1, 5), encode_save(here), save_day + hour));
  EXPECT_EQ(saved(here.game.id).saved_at, save_day);
  ASSERT_TRUE(tethers::accept(folder, owner, entry(1, 5), encode_save(here), save_day - hour));
  EXPECT_EQ(saved(here.game.id).saved_at, save_day - hour);
}

}  // namespace
}  // namespace ninefold::client

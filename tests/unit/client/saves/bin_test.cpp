#include "client/core/saves/bin.hpp"

#include "tests/unit/client/saves/sample_saves.hpp"

namespace ninefold::client {
namespace {

using Bin = SaveFolderFixture;

TEST_F(Bin, ErasesAGameOnlyWhenItsTimeIsUpAndItsServerKnows) {
  const Save local = small_save();
  Save synced = small_save();
  synced.tether = Tether{.agreed = synced.stamp};
  for (const Save& save : {local, synced}) {
    put(save);
    ASSERT_TRUE(delete_game(folder, save.game.id, save_day));
  }
  tidy_games(folder, save_day + time_in_bin);
  EXPECT_EQ(on_shelf(folder.list(), Shelf::deleted).size(), 2);
  tidy_games(folder, save_day + time_in_bin + Millis(1));
  ASSERT_EQ(folder.list().size(), 1);
  EXPECT_EQ(folder.list()[0]->game.id, synced.game.id);
}

TEST_F(Bin, TakesTheOldestFinishedGameOfTooManyAndNoUnfinishedOne) {
  put(small_save());
  for (int age = 0; age <= finished_games_kept; ++age) {
    Save save = small_save();
    save.game.finished = true;
    save.saved_at += Millis(1 + age);
    put(save);
  }
  tidy_games(folder, save_day);
  const SaveList deleted = on_shelf(folder.list(), Shelf::deleted);
  ASSERT_EQ(deleted.size(), 1);
  EXPECT_EQ(deleted[0]->saved_at, save_day + Millis(1));
  EXPECT_EQ(on_shelf(folder.list(), Shelf::in_progress).size(), 1);
}

}  // namespace
}  // namespace ninefold::client

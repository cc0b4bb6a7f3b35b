#include "client/core/saves/sittings.hpp"

#include "tests/unit/client/saves/sample_saves.hpp"

namespace ninefold::client {
namespace {

class TwoSittings : public SaveFolderFixture {
public:
  TwoSittings() {
    put(begun);
    EXPECT_EQ(*left.open(begun.game.id), begun.game);
    EXPECT_EQ(*right.open(begun.game.id), begun.game);
  }

  static GameState play(Sittings& window, const GameState& game) {
    window.keep(game, {});
    EXPECT_TRUE(window.write(save_day));
    return game;
  }

  std::vector<std::vector<Marks>> boards() {
    std::vector<std::vector<Marks>> found;
    for (const auto& save : folder.list()) {
      found.push_back(save->game.marks);
    }
    return found;
  }

  Save begun = small_save();
  Sittings left{folder};
  Sittings right{folder};
};

TEST_F(TwoSittings, ThatDivergeGoOnInASaveEach) {
  GameState ours = play(left, with_digit(begun.game, 1, 2));
  GameState theirs = play(right, with_digit(begun.game, 2, 3));
  EXPECT_THAT(folder.take_notices(), testing::ElementsAre(testing::HasSubstr("Both versions")));
  ours = play(left, with_digit(ours, 3, 4));
  theirs = play(right, with_digit(theirs, 5, 4));
  EXPECT_THAT(boards(), testing::UnorderedElementsAre(ours.marks, theirs.marks));
  EXPECT_THAT(folder.take_notices(), testing::IsEmpty());
}

TEST_F(TwoSittings, AClockThatRanOnNeitherForksNorOverwrites) {
  GameState ours = play(left, with_digit(begun.game, 1, 2));
  GameState idle = begun.game;
  idle.elapsed = Millis(9000);
  play(right, idle);
  EXPECT_THAT(boards(), testing::ElementsAre(ours.marks));
}

TEST_F(TwoSittings, ASaveOfANewerReleaseIsNeverWrittenOver) {
  const std::filesystem::path file = folder.file_of(begun.game.id);
  std::ofstream(file) << "ninefold-save 2 of the future";
  const GameState ours = play(left, with_digit(begun.game, 1, 2));
  EXPECT_EQ(content_of(file), "ninefold-save 2 of the future");
  EXPECT_THAT(boards(), testing::ElementsAre(ours.marks));
  EXPECT_THAT(folder.take_notices(), testing::ElementsAre(testing::HasSubstr("newer version")));
}

TEST_F(TwoSittings, AFailedWriteIsStillWhatOpensAndIsTriedAgain) {
  const std::filesystem::path obstacle = folder.file_of(begun.game.id).string() + ".new";
  std::filesystem::create_directory(obstacle);
  const GameState ours = with_digit(begun.game, 1, 2);
  left.keep(ours, {});
  EXPECT_FALSE(left.write(save_day));
  EXPECT_EQ(saved(ours.id).game, begun.game);
  EXPECT_EQ(*left.open(ours.id), ours);

  std::filesystem::remove(obstacle);
  EXPECT_TRUE(left.write(save_day));
  EXPECT_EQ(saved(ours.id).game, ours);
}

TEST_F(TwoSittings, AGameIsDiscardedOnlyIfNeitherHasBegunIt) {
  ASSERT_TRUE(right.discard(begun.game.id, save_day));
  EXPECT_EQ(saved(begun.game.id).deleted_at, save_day);

  const GameState ours = play(left, with_digit(begun.game, 1, 2));
  ASSERT_TRUE(right.discard(ours.id, save_day));
  EXPECT_EQ(saved(ours.id).deleted_at, std::nullopt);
  EXPECT_EQ(saved(ours.id).game, ours);
}

TEST_F(TwoSittings, AGameThatOpenedUnderANewIdIsDiscardedFromItsOwnSave) {
  GameState idle = begun.game;
  idle.elapsed = Millis(9000);
  play(left, idle);
  const GameState reopened = right.open(idle.id)->value();
  ASSERT_NE(reopened.id, idle.id);
  ASSERT_TRUE(right.discard(reopened.id, save_day));
  EXPECT_EQ(saved(idle.id).deleted_at, save_day);
}

TEST_F(TwoSittings, ASeenSolutionMarksOnlyThatPuzzlesGamesInProgress) {
  Save done = small_save();
  done.game.finished = true;
  Save other = small_save();
  other.game = GameState::fresh({Layout::classic(4), Grid(4)});
  put(done);
  put(other);
  left.assist(begun.game.puzzle);
  ASSERT_TRUE(left.write(save_day));
  EXPECT_TRUE(saved(begun.game.id).game.assisted);
  EXPECT_FALSE(saved(done.game.id).game.assisted);
  EXPECT_FALSE(saved(other.game.id).game.assisted);
}

TEST_F(TwoSittings, AFolderListsItsOwnWriteAsAnotherReadsItAndThenSeesTheOthers) {
  SaveFolder elsewhere(place.path());
  const GameState ours = play(left, with_digit(begun.game, 1, 2));
  EXPECT_EQ(folder.list().front()->game, elsewhere.list().front()->game);
  EXPECT_EQ(folder.list().front()->stamp, elsewhere.list().front()->stamp);

  const GameState theirs = with_digit(play(left, with_digit(ours, 2, 3)), 3, 4);
  ASSERT_TRUE(elsewhere.take_turn()->write({theirs, Stamp{5}, save_day}));
  EXPECT_THAT(boards(), testing::ElementsAre(theirs.marks));
}

TEST_F(TwoSittings, APuzzleThatComesAgainIsResumedOrElseSetsNoRecord) {
  GameState ours = play(left, with_digit(begun.game, 1, 2));
  const GameState again = GameState::fresh(ours.puzzle);
  EXPECT_EQ(left.begin(again), ours);

  ours.finished = true;
  play(left, ours);
  EXPECT_EQ(left.begin(again).id, again.id);
  EXPECT_TRUE(left.begin(again).assisted);
  EXPECT_FALSE(left.begin(GameState::fresh({Layout::classic(4), Grid(4)})).assisted);
}

}  // namespace
}  // namespace ninefold::client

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

}  // namespace
}  // namespace ninefold::client

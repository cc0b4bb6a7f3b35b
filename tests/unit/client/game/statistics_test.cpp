#include "client/core/game/statistics.hpp"

#include <gtest/gtest.h>

#include "tests/support/temporary_folder.hpp"
#include "tests/unit/client/sample_puzzle.hpp"

namespace ninefold::client {
namespace {

using namespace std::chrono_literals;

TEST(Statistics, AnAssistedGameIsCountedAndSetsNoTime) {
  Tally tally;
  tally.add(1s, true);
  EXPECT_EQ(tally.best, std::nullopt);
  tally.add(60s, false);
  tally.add(100s, false);
  tally.add(2s, true);
  EXPECT_EQ(tally.solved(), 4);
  EXPECT_EQ(tally.best, 60s);
  EXPECT_EQ(tally.average(), 80s);
}

TEST(Statistics, ANearlyFullPuzzleBelongsInNoTally) {
  EXPECT_EQ(counted_kind(Game(GameState::fresh(test::small_puzzle(), Level::easy))), std::nullopt);
}

TEST(Statistics, TheFirstFormatOpensAndTakesMoreGames) {
  const ninefold::test::TemporaryFolder folder;
  const Document<Statistics> document = statistics_document(folder.path());
  std::filesystem::copy_file(NINEFOLD_SOURCE "/tests/compat/client/statistics-v1.json",
                             document.file());
  const PuzzleKind killer{9, Variant::killer, Level::hard};
  ASSERT_TRUE(document.update([&](Statistics& all) { all[killer].add(5min, false); }));
  const Statistics expected{
      {killer, {.unassisted = 3, .assisted = 1, .total = 30min, .best = 5min}},
      {{16, Variant::classic, Level::beyond}, {.assisted = 3}}};
  EXPECT_EQ(document.load()->value, expected);
}

}  // namespace
}  // namespace ninefold::client

#include "client/core/saves/save_format.hpp"

#include "client/core/saves/race_notes.hpp"
#include "proto/limits.hpp"
#include "tests/unit/client/saves/sample_saves.hpp"

namespace ninefold::client {
namespace {

TEST(SaveFormat, KeepsEveryMarkOfTheLargestGridAndItsHistory) {
  Save save{.game = GameState::fresh({Layout::classic(16), Grid(16)}, Level::beyond),
            .stamp = Stamp{UINT64_MAX},
            .saved_at = save_day,
            .twin = true,
            .deleted_at = save_day + Millis(1),
            .tether = Tether{{"pin", 7, "Club", "Zoë"}, Stamp{2}, 3, Stamp{4}}};
  save.game = with_digit(with_digit(save.game, 255, 16), 0, 1);
  save.game.history.undo();
  const DigitSet all = DigitSet::up_to(16);
  save.game.marks[0] = {.corner = all, .centre = {Digit(16)}, .colour = 9, .ruled_out = all};
  save.game.elapsed = Millis(83'901);
  save.game.automatic_candidates = save.game.assisted = save.game.given_up = true;

  const Result<Save> read = decode_save(encode_save(save));
  ASSERT_TRUE(read);
  EXPECT_EQ(read->game, save.game);
  EXPECT_EQ(std::tie(read->stamp, read->saved_at, read->twin, read->deleted_at, read->tether),
            std::tie(save.stamp, save.saved_at, save.twin, save.deleted_at, save.tether));
}

TEST(SaveFormat, RefusesASaveThatIsCutShortOrHasAnyByteChanged) {
  Save save = small_save();
  save.game = with_digit(save.game, 1, 2);
  const std::string whole = encode_save(save);
  for (std::size_t at = 0; at < whole.size(); ++at) {
    EXPECT_FALSE(decode_save(whole.substr(0, at))) << at;
    std::string changed = whole;
    changed[at] ^= 1;
    EXPECT_FALSE(decode_save(changed)) << at;
  }
}

TEST(SaveFormat, RefusesMarksThatDoNotFitThePuzzleUnderARightChecksum) {
  for (const auto& [cell, digit] : {std::pair(1, 5), std::pair(0, 2)}) {
    Save save = small_save();
    save.game = with_digit(save.game, cell, digit);
    EXPECT_FALSE(decode_save(encode_save(save))) << cell;
  }
}

TEST(SaveFormat, DropsOnlyTheOldestStepsOfAGameTooLongToKeep) {
  Save save{.game = GameState::fresh({Layout::classic(16), Grid(16)}), .stamp = Stamp{1}};
  const Marks crowded{.ruled_out = DigitSet::up_to(16)};
  for (int step = 0; step < 250; ++step) {
    save.game.history.record(Action(256, {Cell(step), crowded, {.ruled_out = {Digit(16)}}}));
  }
  const std::string bytes = encode_save(save);
  EXPECT_LE(bytes.size(), proto::max_save_size);
  const std::vector<Action> kept = decode_save(bytes)->game.history.done();
  ASSERT_GT(kept.size(), 150);
  EXPECT_TRUE(std::equal(kept.rbegin(), kept.rend(), save.game.history.done().rbegin()));
}

TEST(SaveFormat, OpensTheSampleOfVersion1) {
  const auto save = decode_save(content_of(NINEFOLD_SOURCE "/tests/compat/client/game-v1.save"));
  ASSERT_TRUE(save);
  GameState game = with_digit(GameState::fresh(test::small_puzzle(), Level::easy), 1, 2);
  game.id = "0123456789abcdef0123456789abcdef";
  game.marks[2] = {
      .corner = {Digit(3)}, .centre = {Digit(4)}, .colour = 5, .ruled_out = {Digit(1)}};
  game.elapsed = Millis(83'900);
  EXPECT_EQ(save->game, game);
  EXPECT_EQ(save->saved_at, save_day);
  EXPECT_EQ(save->tether, (Tether{{"pin", 7, "Club", "Zoë"}, Stamp{11}, 3}));
}

TEST(RaceNotes, OpensTheSampleOfVersion1) {
  const ninefold::test::TemporaryFolder copy;
  std::filesystem::copy(NINEFOLD_SOURCE "/tests/compat/client/race-notes-v1.json",
                        copy.path() / "race-notes.json");
  const auto notes = race_notes_in(copy.path()).load();
  ASSERT_TRUE(notes);
  EXPECT_THAT(notes->value.sheets,
              testing::ElementsAre(RaceNotes::Sheet{"ab", 1, {{}, {.corner = {Digit(3)}}}}));
}

}  // namespace
}  // namespace ninefold::client

#include "client/core/share/game_link.hpp"

#include <string>

#include <gmock/gmock.h>

#include "engine/formats/link.hpp"
#include "engine/generator/generator.hpp"

namespace ninefold::client {
namespace {

using namespace std::chrono_literals;
using testing::HasSubstr;

const GeneratedPuzzle& linked_killer() {
  static const GeneratedPuzzle made =
      *generate({.variant = Variant::killer, .level = Level::easy}, "links");
  return made;
}

GameState game_under_way() {
  GameState game = GameState::fresh(linked_killer().puzzle);
  auto blank = game.puzzle.givens.blanks().begin();
  game.marks[(*blank++).index()] = {.digit = Digit(7), .colour = 3};
  game.marks[(*blank++).index()] = {.corner = {Digit(1), Digit(9)}, .ruled_out = {Digit(4)}};
  game.marks[(*blank).index()] = {.centre = {Digit(2), Digit(3)}};
  game.elapsed = 83'900ms;
  return game;
}

std::string link_with_progress(const GameState& game) {
  return formats::link_to(game.puzzle, progress_of(game));
}

TEST(GameLink, WithProgressGoesOnAsAnotherGameThatSetsNoRecord) {
  const GameState sent = game_under_way();
  const GameState opened = *game_from_link(link_with_progress(sent));
  EXPECT_EQ(opened.puzzle, sent.puzzle);
  EXPECT_EQ(opened.marks, sent.marks);
  EXPECT_EQ(opened.elapsed, 83s);
  EXPECT_NE(opened.id, sent.id);
  EXPECT_TRUE(opened.assisted);
  EXPECT_FALSE(opened.finished);
  EXPECT_TRUE(check(opened));
}

TEST(GameLink, WithoutProgressIsAFreshGame) {
  const GameState opened = *game_from_link(formats::link_to(linked_killer().puzzle));
  EXPECT_EQ(opened.grid(), linked_killer().puzzle.givens);
  EXPECT_FALSE(has_progress(opened));
  EXPECT_FALSE(opened.assisted);
}

TEST(GameLink, OfAFullGridIsFinishedOnlyIfItIsRight) {
  GameState game = GameState::fresh(linked_killer().puzzle);
  for (const Cell cell : game.puzzle.layout.cells()) {
    game.marks[cell.index()].digit = linked_killer().solution[cell];
  }
  EXPECT_TRUE(game_from_link(link_with_progress(game))->finished);
  auto& digit = game.marks[game.puzzle.givens.blanks().front().index()].digit;
  digit = Digit(digit->value() % 9 + 1);
  EXPECT_FALSE(game_from_link(link_with_progress(game))->finished);
}

TEST(GameLink, CutShortAtAnyLengthSaysSoWhateverFollows) {
  const std::string link = link_with_progress(game_under_way());
  const std::string line = linked_killer().solution.line();
  const std::vector<std::string> sequels{"", ">.", '\n' + line + line + line};
  for (std::size_t length = 0; length < link.size(); ++length) {
    for (const std::string& after : sequels) {
      const auto opened = game_from_link(link.substr(0, length) + after);
      ASSERT_FALSE(opened) << length;
      EXPECT_THAT(opened.error().message,
                  length >= 18 ? HasSubstr("cut short") : HasSubstr("link"));
    }
  }
}

TEST(GameLink, WrappedAnywhereByAMailProgramOpens) {
  const GameState sent = game_under_way();
  const std::string link = link_with_progress(sent);
  for (const auto& [before, after] : {std::pair{"", ""}, {"> Try <", ">, Ada"}, {"See ", "."}}) {
    for (const char* fold : {"\n", "\r\n> ", " \n> > ", "=\r\n", "\n\n", " ", "\u00A0\n"}) {
      for (std::size_t at = 1; at < link.size(); ++at) {
        const std::string text = before + link.substr(0, at) + fold + link.substr(at) + after;
        ASSERT_TRUE(mentions_puzzle_link(text)) << text;
        const auto opened = game_from_link(text);
        ASSERT_TRUE(opened) << text;
        ASSERT_TRUE(opened->puzzle == sent.puzzle && opened->marks == sent.marks) << text;
      }
    }
  }
}

TEST(GameLink, IsToldFromAnInviteAndFromAList) {
  const std::string link = link_with_progress(game_under_way());
  EXPECT_TRUE(mentions_puzzle_link('[' + link + "](" + link + ')'));
  EXPECT_TRUE(mentions_puzzle_link(link + "\n> " + link + " is the one"));
  EXPECT_FALSE(mentions_puzzle_link("Join ninefold://join/localhost:9819/a/b"));
  EXPECT_FALSE(mentions_puzzle_link(link + '\n' + formats::link_to(Puzzle())));
}

TEST(GameLink, RepeatedThousandsOfTimesIsReadNoFurtherThanItsOwnEnd) {
  const std::string link = formats::link_to(linked_killer().puzzle);
  std::string text;
  for (int copy = 0; copy < 4000; ++copy) {
    text += link;
  }
  ASSERT_EQ(formats::link_at(text).size(), link.size());
  EXPECT_TRUE(mentions_puzzle_link(text + link_with_progress(game_under_way())));
  EXPECT_FALSE(mentions_puzzle_link(text + formats::link_to(Puzzle())));
}

}  // namespace
}  // namespace ninefold::client

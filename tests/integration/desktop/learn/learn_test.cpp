#include <algorithm>

#include "client/core/learn/lesson.hpp"
#include "client/core/learn/specimens.hpp"
#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/learn/lesson_text.hpp"
#include "client/desktop/widgets/label.hpp"
#include "tests/support/qt/player.hpp"

namespace ninefold::desktop {
namespace {

class Learning : public testing::Test {
protected:
  Learning() { player.click("Lessons"); }

  [[nodiscard]] BoardWidget& board() const { return player.reach<BoardWidget>("the board"); }

  /// Waits for a position, and works out its steps from the givens on screen.
  [[nodiscard]] client::Exercise exercise_on_show(Technique technique) const {
    player.await("Your turn");
    EXPECT_FALSE(player.sees("these lines") || player.sees("left here")) << "nothing is marked";
    const BoardPicture& picture = board().picture();
    Puzzle puzzle{picture.layout};
    for (const Cell cell : puzzle.givens.cells()) {
      if (picture[cell].style == DigitStyle::given) {
        puzzle.givens.set(cell, picture[cell].digit);
      }
    }
    return client::exercise_in(puzzle, technique).value();
  }

  void click_candidate(Candidate candidate) {
    player.click_at(board(), [&] { return board().note_rect(candidate).center(); });
  }

  void open_lesson(Technique technique) {
    const client::Lesson lesson = client::lesson_of(technique);
    player.click(lesson_title(lesson));
    if (client::techniques_of(lesson).size() > 1) {
      player.choose("Technique", technique_text(technique));
    }
    const client::Exercise example = client::example_of(technique);
    player.await(explanation(example.steps.front(), example.puzzle.layout));
  }

  Player player;
};

TEST_F(Learning, ANewcomerReadsTheRulesLearnsATechniqueAndFindsItKept) {
  player.await("New to Sudoku?");
  player.inspect("lessons");
  player.click("Start with the rules");
  player.await("The shaded cells hold every other digit, so it must be");
  player.inspect("rules");
  player.press(Qt::Key_Left);
  player.await("The selected cell is r5c4");
  player.click("Learn how to solve it");
  player.await("There is only one place left for");
  player.click("Practise");

  for (int solved = 0; solved < 3; ++solved) {
    const Candidate place = exercise_on_show(Technique::hidden_single).steps.back().placements[0];
    player.await(QString("%1 of 3 solved").arg(solved));
    player.click_at(board(), [&] { return board().cell_rect(place.cell).center(); });
    QWidget& key = *player.reach<DigitPad>("the pad").key(place.digit);
    player.click_at(key, [&] { return key.rect().center(); });
    player.press(Qt::Key_Return);
    player.await("That’s it");
    player.press(Qt::Key_Return);
  }
  player.await("Learnt: you have solved 3 position");

  player.restart();
  player.click("Lessons");
  player.await("Next up: Naked single");
  EXPECT_TRUE(player.sees("1 of 4 read"));
  EXPECT_TRUE(player.sees("1 of 2 learnt"));
}

TEST_F(Learning, AWrongAnswerIsExplainedAndCanBeMendedByClicks) {
  open_lesson(Technique::naked_pair);
  player.click("Practise");
  const client::Exercise exercise = exercise_on_show(Technique::naked_pair);
  player.click("Check");
  player.await("Nothing is marked yet");

  const Cell cell = exercise.position.blanks().front();
  click_candidate({cell, *exercise.solution[cell]});
  player.click("Check");
  player.await("so no sound reasoning can strike that out");
  EXPECT_EQ(board().overlay().faults, CellSet{cell});
  player.inspect("practice-wrong");

  player.press(Qt::Key_Z, Qt::ControlModifier);
  player.press(Qt::Key_H);
  player.await("Where to look");
  for (const Candidate removal : exercise.steps.front().removals) {
    click_candidate(removal);
  }
  player.click("Check");
  player.await("That’s it");
  EXPECT_TRUE(player.sees("1 of 3 solved"));
  player.inspect("practice-right");
}

TEST_F(Learning, AnAnswerThatIsShownDoesNotCountAndAnotherPositionFollows) {
  open_lesson(Technique::cage_combination);
  player.inspect("lesson-cages");
  player.click("Practise");
  const client::Exercise first = exercise_on_show(Technique::cage_combination);
  player.click("Show me");
  player.await(explanation(first.steps.front(), first.puzzle.layout));
  player.click("Next position");
  EXPECT_NE(exercise_on_show(Technique::cage_combination).puzzle, first.puzzle);
  EXPECT_TRUE(player.sees("0 of 3 solved"));
}

TEST_F(Learning, TheSmallestWindowScrollsToTheVerdict) {
  open_lesson(Technique::pointing);
  player.window().resize(Window::smallest_size);
  player.click("Practise");
  player.await("Your turn");
  player.press(Qt::Key_Return);
  const Label& verdict = player.reach<Label>(
      "the verdict", [](const Label& label) { return label.text() == "Nothing is marked yet"; });
  player.require("the verdict in sight", [&] { return verdict.visibleRegion() == verdict.rect(); });
}

TEST_F(Learning, EveryTechniqueIsExplainedAndDrawnOnTheBoard) {
  for (const Technique technique : all_techniques()) {
    SCOPED_TRACE(name(technique));
    open_lesson(technique);
    EXPECT_FALSE(technique_guide(technique).isEmpty());
    EXPECT_TRUE(player.sees(technique_guide(technique)));
    EXPECT_TRUE(std::ranges::any_of(board().overlay().tokens, [](const Token& token) {
      return token.role == Role::placed || token.role == Role::removed;
    }));
    if (technique == Technique::alternating_inference_chain) {
      player.inspect("lesson-chains");
    }
    player.click("All lessons");
  }
}

}  // namespace
}  // namespace ninefold::desktop

#include <QScopeGuard>
#include <QThreadPool>
#include <latch>
#include <memory>

#include "client/desktop/hints/hint_panel.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/widgets/label.hpp"
#include "tests/integration/desktop/game/solo.hpp"

namespace ninefold::desktop {
namespace {

class Hints : public Solo {
protected:
  [[nodiscard]] Step step() const {
    return std::get<client::Deduction>(reach<HintPanel>("a hint").hint()->finding).step;
  }
  /// Takes the game on, out of sight, to where the next step passes the test.
  void skip_to(const std::function<bool(const Step&)>& test) {
    client::Game ahead(game().state());
    client::Tutor tutor(made.puzzle);
    for (;;) {
      const client::Hint hint = *tutor.hint(ahead.board().marks());
      if (test(std::get<client::Deduction>(hint.finding).step)) {
        break;
      }
      ahead.apply(*client::remedy_of(hint), {});
    }
    shell().play(ahead.state());
  }
};

TEST_F(Hints, TheyTellWhereThenWhichTechniqueThenWhy) {
  deal();
  click("Hint");
  await("Where to look");
  const Step first = step();
  EXPECT_FALSE(sees(technique_text(first.technique)));
  EXPECT_FALSE(view().overlay().areas.empty());
  EXPECT_TRUE(view().overlay().tokens.empty());

  click("Tell me more");
  EXPECT_TRUE(sees(technique_text(first.technique)));
  EXPECT_TRUE(view().overlay().tokens.empty());

  click("Tell me more");
  EXPECT_TRUE(sees(explanation(first, made.puzzle.layout)));
  const Candidate placed = first.placements.front();
  EXPECT_THAT(view().overlay().tokens, testing::Contains(Token{placed, Role::placed}));
  inspect("hint-single");

  click("Apply");
  EXPECT_EQ(shown(placed.cell).digit, truth(placed.cell));
  EXPECT_TRUE(view().overlay().areas.empty());
  press(Qt::Key_Z, Qt::ControlModifier);
  EXPECT_EQ(game().board().grid(), made.puzzle.givens);
}

TEST_F(Hints, AChainIsDrawnWithArrowsAndItsRemovalsAreRemembered) {
  deal({.level = Level::master});
  skip_to([](const Step& next) { return next.links.size() >= 5; });
  hear_whole_hint();
  const Step chain = step();
  EXPECT_FALSE(view().overlay().links.empty());
  inspect("hint-chain");
  const Label& words = reach<Label>("the reasoning", [&](const Label& label) {
    return label.text() == explanation(chain, made.puzzle.layout);
  });
  EXPECT_EQ(words.visibleRegion(), QRegion(words.rect()));
  press(Qt::Key_Escape);
  EXPECT_TRUE(view().overlay().links.empty());
  hear_whole_hint();
  EXPECT_NE(step().removals, chain.removals);
}

TEST_F(Hints, AWrongDigitIsNamedFirstAndThenALostCandidate) {
  deal();
  const Candidate wrong = decoy();
  write(wrong);
  const Candidate note = decoy();
  write(note, Qt::ControlModifier);
  ASSERT_FALSE(shown(wrong.cell).clashes);

  hear_whole_hint();
  EXPECT_TRUE(sees("A digit is wrong"));
  EXPECT_EQ(view().overlay().faults, CellSet{wrong.cell});
  inspect("hint-wrong");
  click("Apply");
  EXPECT_FALSE(shown(wrong.cell).digit);

  hear_whole_hint();
  EXPECT_TRUE(sees("Your notes have lost a candidate"));
  click("Apply");
  EXPECT_EQ(shown(note.cell).centre_notes, (DigitSet{note.digit, truth(note.cell)}));
}

TEST_F(Hints, ALongSearchShowsProgressAndCanBeCancelled) {
  deal();
  // With every thread taken, a search lasts for as long as the test likes.
  QThreadPool& pool = *QThreadPool::globalInstance();
  const auto gate = std::make_shared<std::latch>(1);
  for (int thread = 0; thread < pool.maxThreadCount(); ++thread) {
    pool.start([gate] { gate->wait(); });
  }
  {
    const auto open_gate = qScopeGuard([&] { gate->count_down(); });
    click("Hint");
    await("Looking for a hint…");
    click("Cancel");
  }
  pool.waitForDone();
  QCoreApplication::processEvents();
  EXPECT_EQ(find_widget<HintPanel>(window()), nullptr);
  EXPECT_FALSE(game().assisted());
}

TEST_F(Hints, TheyAloneFinishAHardPuzzle) {
  deal();
  for (int left = 200; left > 0 && !game().finished(); --left) {
    hear_whole_hint();
    press(Qt::Key_H);
  }
  EXPECT_TRUE(sees("Solved with help"));
  EXPECT_EQ(game().board().grid(), made.solution);
}

TEST_F(Hints, TheyWorkByKeyInTheCompactWindow) {
  deal();
  press(Qt::Key_M, Qt::ControlModifier);
  const std::size_t open = blanks().size();
  for (int step = 0; step < 3; ++step) {
    press(Qt::Key_H);
  }
  await("Hidden single · There is only one place left");
  inspect("compact-hint", {Frame::smallest_compact_size, Frame::compact_size});
  EXPECT_TRUE(window().compact());
  press(Qt::Key_H);
  EXPECT_EQ(blanks().size(), open - 1);
}

}  // namespace
}  // namespace ninefold::desktop

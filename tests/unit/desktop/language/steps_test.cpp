#include "client/desktop/language/steps.hpp"

#include <set>
#include <vector>

#include "engine/generator/generator.hpp"
#include "engine/techniques/narrator.hpp"
#include "tests/support/step_audit.hpp"
#include "tests/unit/desktop/language/in_german.hpp"

namespace ninefold::desktop {
namespace {

/// The steps that solve the puzzle and, wherever singles run out, one of every other technique.
Steps steps_met_in(const Puzzle& puzzle) {
  Steps met;
  Position position(puzzle);
  while (const auto step = next_step(position)) {
    met.push_back(*step);
    for (const Technique technique : all_techniques()) {
      if (level_of(step->technique) >= Level::hard) {
        const Steps open = test::steps_of(technique, position);
        met.insert(met.end(), open.begin(), open.begin() + (open.empty() ? 0 : 1));
      }
    }
    position.apply(*step);
  }
  return met;
}

TEST_F(InGerman, NoStepOfAnyTechniqueOrVariantKeepsAnEnglishWord) {
  std::set<Technique> techniques;
  // Some techniques turn up only now and then, so puzzles are drawn until each has.
  for (std::uint64_t index = 0; index < 100 && techniques.size() < all_techniques().size();
       ++index) {
    for (const Variant variant : all_variants) {
      const Puzzle puzzle =
          generate({.variant = variant, .level = Level::master}, "Deutsch", index)->puzzle;
      for (const Step& step : steps_met_in(puzzle)) {
        const QString german = explanation(step, puzzle.layout);
        ASSERT_EQ(english_left(german, step.sentence(puzzle.layout)), "") << german.toStdString();
        ASSERT_FALSE(german.contains('%')) << german.toStdString();
        techniques.insert(step.technique);
      }
    }
  }
  EXPECT_THAT(techniques,
              testing::UnorderedElementsAreArray(all_techniques().begin(), all_techniques().end()));
}

TEST_F(InGerman, HousesAreInTheDative) {
  const Layout layout = *Layout::make({.diagonals = true});
  const auto houses = layout.houses();
  EXPECT_EQ(houses_text(houses.first(1), layout).toStdString(), "Zeile 1");
  EXPECT_EQ(houses_text(houses.subspan(18, 3), layout).toStdString(), "den Blöcken 1, 2 und 3");
  EXPECT_EQ(houses_text(houses.subspan(26, 2), layout).toStdString(),
            "Block 9 und der fallenden Diagonale");
}

TEST_F(InGerman, AVerbAgreesWithItsCells) {
  const Layout layout = Layout::classic();
  Step step{.removals = {{Cell(0), Digit(5)}, {Cell(1), Digit(5)}, {Cell(9), Digit(6)}}};
  step.wording = [](const Step& told, const Narrator& narrator) { return narrator.outcome(told); };
  EXPECT_EQ(explanation(step, layout).toStdString(),
            "Z1S1 und Z1S2 können keine 5 sein; Z2S1 kann keine 6 sein");
  EXPECT_EQ(step.sentence(layout), "r1c1 and r1c2 cannot be 5; r2c1 cannot be 6");
}

}  // namespace
}  // namespace ninefold::desktop

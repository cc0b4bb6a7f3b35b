#pragma once

#include <string_view>

#include "client/bot/brain/style.hpp"
#include "engine/random.hpp"
#include "engine/techniques/technique.hpp"

namespace ninefold::bot {

/// What makes a step quick or slow to find.
struct Search {
  Tenths rating = 0;
  int open_steps = 1;  ///< How many steps as easy as this one are there to be found.
  int blanks = 0;      ///< Those that the eye passes over.
};

/// The human side of a bot: how long it takes, and when it errs. Its draws follow from the seed.
class Temperament {
public:
  Temperament(const Style& style, std::string_view race_id);

  /// The time to find a step. A bot with a pace spends all its time in `entering`.
  Seconds finding(const Search& search);
  /// The time to enter a digit that is known.
  Seconds entering();
  /// Whether the next digit comes out wrong.
  bool errs();
  /// Whether that mistake is one of reasoning, which costs a long lockout, or only of the finger.
  bool misjudges();
  /// The moves that are made before a wrong digit that nobody pointed out is noticed.
  int moves_to_notice();
  [[nodiscard]] Random& random() { return random_; }

private:
  double luck();

  Style style_;
  Random random_;
};

}  // namespace ninefold::bot

#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "client/core/board/selection.hpp"
#include "client/core/learn/judgement.hpp"

namespace ninefold::client {

/// A learner at work on one exercise.
class Attempt {
public:
  enum class Stage : std::uint8_t {
    trying,
    nudged,  ///< Still trying, and told where to look.
    solved,
    shown,  ///< Ended by asking for the answer.
  };

  explicit Attempt(Exercise exercise);

  [[nodiscard]] const Exercise& exercise() const { return exercise_; }
  [[nodiscard]] const Selection& selection() const { return selection_; }
  [[nodiscard]] const Claims& claims() const { return claims_; }
  [[nodiscard]] Stage stage() const { return stage_; }
  [[nodiscard]] bool over() const { return stage_ >= Stage::solved; }
  /// Of the last check, until the claims change.
  [[nodiscard]] const std::optional<Judgement>& judgement() const { return judgement_; }
  /// The step that the learner made or began, and otherwise the plainest.
  [[nodiscard]] const Step& step() const { return step_; }

  /// Whether a digit is placed in the cell under the cursor, or struck from the selected cells.
  [[nodiscard]] bool placing() const { return placing_; }
  void set_placing(bool placing) { placing_ = placing; }

  /// Selects, erases and undoes as on any board. A digit pressed again takes its claim back.
  /// One that is pressed as a note never places. Nothing changes once the attempt is over.
  void apply(const Input& input);
  void check();
  void nudge();
  void show();

private:
  [[nodiscard]] Claims with_pressed(const input::Press& press) const;
  [[nodiscard]] Claims with_placed(Digit digit) const;
  [[nodiscard]] Claims with_struck(Digit digit) const;
  [[nodiscard]] Claims without(const CellSet& cells) const;
  void change_to(Claims claims);
  void travel(std::vector<Claims>& from, std::vector<Claims>& to);

  Exercise exercise_;
  Step step_;
  bool placing_;
  Stage stage_ = Stage::trying;
  Selection selection_;
  Claims claims_;
  std::vector<Claims> done_;
  std::vector<Claims> undone_;
  std::optional<Judgement> judgement_;
};

}  // namespace ninefold::client

#include "client/core/learn/attempt.hpp"

#include <algorithm>
#include <utility>

#include "engine/overloaded.hpp"

namespace ninefold::client {

Attempt::Attempt(Exercise exercise)
    : exercise_(std::move(exercise)),
      step_(exercise_.steps.front()),
      placing_(!step_.placements.empty()) {}

void Attempt::apply(const Input& input) {
  if (over()) {
    return;
  }
  const Layout& layout = exercise_.puzzle.layout;
  std::visit(Overloaded{
                 [&](const input::Pick& pick) { selection_.pick(pick.cell, pick.picking); },
                 [&](const input::Arrow& arrow) { selection_.move(arrow, layout); },
                 [&](input::SelectAll) { selection_.assign(layout.cells()); },
                 [&](input::Deselect) { selection_.assign({}); },
                 [&](const input::Press& press) { change_to(with_pressed(press)); },
                 [&](input::Erase) { change_to(without(selection_.cells())); },
                 [&](input::Undo) { travel(done_, undone_); },
                 [&](input::Redo) { travel(undone_, done_); },
                 [](const auto& /*about_notes*/) {},
             },
             input);
}

void Attempt::check() {
  if (over()) {
    return;
  }
  judgement_ = judge(exercise_, claims_);
  step_ = judgement_->step.value_or(step_);
  if (judgement_->kind == Judgement::Kind::right) {
    stage_ = Stage::solved;
  }
}

void Attempt::nudge() {
  stage_ = std::max(stage_, Stage::nudged);
  judgement_.reset();
}

void Attempt::show() {
  if (!over()) {
    stage_ = Stage::shown;
    judgement_.reset();
  }
}

Claims Attempt::with_pressed(const input::Press& press) const {
  if (press.mode.value_or(Mode::digit) != Mode::digit) {
    return exercise_.strikes() ? with_struck(press.digit) : claims_;
  }
  return placing_ ? with_placed(press.digit) : with_struck(press.digit);
}

Claims Attempt::with_placed(Digit digit) const {
  const std::optional<Cell> cursor = selection_.cursor();
  if (!cursor || !exercise_.position.blanks().contains(*cursor)) {
    return claims_;
  }
  Claims claims = without({*cursor});
  if (!claims_.placed.contains({*cursor, digit})) {
    claims.placed.insert({*cursor, digit});
  }
  return claims;
}

Claims Attempt::with_struck(Digit digit) const {
  const std::vector<Candidate> targets =
      exercise_.position.candidates_among(selection_.cells(), {digit});
  const bool again =
      std::ranges::all_of(targets, [&](Candidate one) { return claims_.struck.contains(one); });
  Claims claims = claims_;
  for (const Candidate target : targets) {
    if (again) {
      claims.struck.erase(target);
    } else {
      claims.struck.insert(target);
      std::erase_if(claims.placed, [&](Candidate one) { return one.cell == target.cell; });
    }
  }
  return claims;
}

Claims Attempt::without(const CellSet& cells) const {
  const auto within = [&](Candidate one) { return cells.contains(one.cell); };
  Claims claims = claims_;
  std::erase_if(claims.placed, within);
  std::erase_if(claims.struck, within);
  return claims;
}

void Attempt::change_to(Claims claims) {
  if (claims != claims_) {
    done_.push_back(std::exchange(claims_, std::move(claims)));
    undone_.clear();
    judgement_.reset();
  }
}

void Attempt::travel(std::vector<Claims>& from, std::vector<Claims>& to) {
  if (!from.empty()) {
    to.push_back(std::exchange(claims_, std::move(from.back())));
    from.pop_back();
    judgement_.reset();
  }
}

}  // namespace ninefold::client

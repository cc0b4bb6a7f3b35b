#include "client/core/game/game.hpp"

#include <utility>

namespace ninefold::client {

Game::Game(GameState state)
    : id_(std::move(state.id)),
      board_(std::move(state.puzzle), std::move(state.marks), std::move(state.history)),
      level_(state.level),
      stopwatch_(state.elapsed),
      assisted_(state.assisted),
      finished_(board_.solved()),
      given_up_(state.given_up && finished_ && board_.history().can_undo()) {
  board_.set_automatic(state.automatic_candidates);
}

GameState Game::state() const {
  return {.id = id_,
          .puzzle = board_.puzzle(),
          .level = level_,
          .marks = board_.marks(),
          .history = board_.history(),
          .elapsed = elapsed(),
          .automatic_candidates = board_.automatic(),
          .assisted = assisted_,
          .finished = finished_,
          .given_up = given_up_};
}

void Game::set_analysis(const Analysis& analysis) {
  analysis_ = analysis;
  if (analysis.solutions) {
    level_ = analysis.level;
  }
}

CellSet Game::wrong() const {
  CellSet cells;
  if (analysis_ && analysis_->unique()) {
    for (const Cell cell : board_.grid().filled()) {
      if (board_.at(cell).digit != analysis_->solution[cell]) {
        cells.insert(cell);
      }
    }
  }
  return cells;
}

bool Game::apply(const Input& input, Instant now) {
  if (given_up_ && std::holds_alternative<input::Undo>(input)) {
    finished_ = given_up_ = false;
  }
  if (finished_) {
    return false;
  }
  // Every change to the marks is a step of undo, made or taken back.
  const std::size_t steps = board_.history().done().size();
  board_.apply(input);
  if (board_.history().done().size() == steps) {
    return false;
  }
  stopwatch_.advance(now);
  if (board_.solved()) {
    finished_ = true;
    stopwatch_.stop(now);
    board_.apply(input::Deselect{});
  }
  return true;
}

void Game::fill_in(const input::Deduce& deduction, Instant now) {
  assist();
  if (apply(deduction, now)) {
    given_up_ = finished_;
  }
}

void Game::start_clock(Instant now) {
  if (!finished_) {
    stopwatch_.start(now);
  }
}

}  // namespace ninefold::client

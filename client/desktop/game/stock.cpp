#include "client/desktop/game/stock.hpp"

#include <utility>

#include "engine/generator/generator.hpp"

namespace ninefold::desktop {
namespace {

Result<Puzzle> generate_to_order(const client::PuzzleOrder& order, const std::stop_token& stop) {
  Specification specification = Specification::of(order.kind);
  specification.symmetry = order.symmetry;
  const Result<GeneratedPuzzle> made = generate(specification, client::new_game_id(), 0, stop);
  return made ? Result<Puzzle>(made->puzzle) : made.error();
}

}  // namespace

void Stock::warm(const client::PuzzleOrder& order) {
  if (!ready(order) && !waiting_) {
    make(order);
  }
}

void Stock::take(const client::PuzzleOrder& order, Delivery deliver) {
  auto shelved = shelf_.extract(order);
  make(order);
  if (shelved) {
    withdraw();
    deliver(client::GameState::fresh(std::move(shelved.mapped()), order.kind.level));
  } else {
    waiting_ = std::move(deliver);
  }
}

void Stock::make(const client::PuzzleOrder& order) {
  if (std::exchange(making_, order) != order) {
    job_.start([order](const std::stop_token& stop) { return generate_to_order(order, stop); },
               [this, order](Result<Puzzle> made) { shelve(order, std::move(made)); });
  }
}

void Stock::shelve(const client::PuzzleOrder& order, Result<Puzzle> made) {
  making_.reset();
  Delivery deliver = std::exchange(waiting_, nullptr);
  if (made) {
    shelf_.emplace(order, std::move(*made));
  }
  if (deliver && made) {
    take(order, std::move(deliver));
  } else if (deliver) {
    deliver(made.error());
  }
}

}  // namespace ninefold::desktop

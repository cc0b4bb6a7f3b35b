#include "client/core/board/history.hpp"

#include <algorithm>
#include <ranges>
#include <utility>

namespace ninefold::client {
namespace {

void drop_idle(Action& action) {
  std::erase_if(action, [](const Change& change) { return change.before == change.after; });
}

void drop_idle(std::vector<Action>& actions) {
  for (Action& action : actions) {
    drop_idle(action);
  }
  std::erase_if(actions, [](const Action& action) { return action.empty(); });
}

void move_last(std::vector<Action>& from, std::vector<Action>& to) {
  if (!from.empty()) {
    to.push_back(std::move(from.back()));
    from.pop_back();
  }
}

}  // namespace

void Change::apply_to(Marks& marks) const {
  if (before.digit != after.digit) {
    marks.digit = after.digit;
  }
  if (before.colour != after.colour) {
    marks.colour = after.colour;
  }
  for (const auto notes : {&Marks::corner, &Marks::centre, &Marks::ruled_out}) {
    marks.*notes -= before.*notes - after.*notes;
    marks.*notes |= after.*notes - before.*notes;
  }
}

History::History(std::vector<Action> done, std::vector<Action> undone)
    : done_(std::move(done)), undone_(std::move(undone)) {}

Action History::to_undo() const {
  Action action = can_undo() ? done_.back() : Action();
  std::ranges::reverse(action);
  for (Change& change : action) {
    std::swap(change.before, change.after);
  }
  return action;
}

Action History::to_redo() const {
  return can_redo() ? undone_.back() : Action();
}

void History::record(Action action) {
  drop_idle(action);
  if (!action.empty()) {
    done_.push_back(std::move(action));
    undone_.clear();
  }
}

void History::undo() {
  move_last(done_, undone_);
}

void History::redo() {
  move_last(undone_, done_);
}

void History::amend(const Entry& entry, const std::function<void(Action&)>& edit) {
  for (Action& action : done_ | std::views::reverse) {
    const auto found = std::ranges::find_if(action, [&](const Change& change) {
      return change.cell == entry.cell && change.before.digit != change.after.digit;
    });
    if (found != action.end()) {
      if (found->after.digit == entry.digit) {
        edit(action);
      }
      break;
    }
  }
  drop_idle(done_);
}

void History::rewrite(const std::function<void(Cell, Marks&)>& edit) {
  for (std::vector<Action>* actions : {&done_, &undone_}) {
    for (Action& action : *actions) {
      for (Change& change : action) {
        edit(change.cell, change.before);
        edit(change.cell, change.after);
      }
    }
    drop_idle(*actions);
  }
}

}  // namespace ninefold::client

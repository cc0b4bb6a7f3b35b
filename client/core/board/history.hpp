#pragma once

#include <functional>
#include <vector>

#include "client/core/board/marks.hpp"

namespace ninefold::client {

/// What one action did to one cell.
struct Change {
  Cell cell;
  Marks before;
  Marks after;

  /// Repeats on `marks` only what differs between `before` and `after`, so that it keeps whatever
  /// a verdict has done to the cell since.
  void apply_to(Marks& marks) const;

  friend bool operator==(const Change&, const Change&) = default;
};

/// One step of undo.
using Action = std::vector<Change>;

/// The actions that can be undone and redone.
class History {
public:
  History() = default;
  /// The last action of each list is the next to be undone or redone.
  History(std::vector<Action> done, std::vector<Action> undone);

  [[nodiscard]] const std::vector<Action>& done() const { return done_; }
  [[nodiscard]] const std::vector<Action>& undone() const { return undone_; }

  /// The changes that `undo` or `redo` stands for; none when there is no such step.
  [[nodiscard]] Action to_undo() const;
  [[nodiscard]] Action to_redo() const;
  [[nodiscard]] bool can_undo() const { return !done_.empty(); }
  [[nodiscard]] bool can_redo() const { return !undone_.empty(); }

  /// Forgets what could be redone. An action of no changes is no step.
  void record(Action action);
  void undo();
  void redo();

  /// Edits the action that last changed the entry's cell, if that action made the entry.
  void amend(const Entry& entry, const std::function<void(Action&)>& edit);
  /// Edits both sides of every change. A step that no longer changes anything is dropped.
  void rewrite(const std::function<void(Cell, Marks&)>& edit);

  friend bool operator==(const History&, const History&) = default;

private:
  std::vector<Action> done_;
  std::vector<Action> undone_;
};

}  // namespace ninefold::client

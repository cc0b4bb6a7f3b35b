// What each Input does to a Board.

#include <algorithm>
#include <utility>

#include "client/core/board/board.hpp"
#include "engine/overloaded.hpp"

namespace ninefold::client {
namespace {

bool see_each_other(const CellSet& cells, const Layout& layout) {
  return std::ranges::any_of(cells,
                             [&](Cell cell) { return !(layout.peers(cell) & cells).empty(); });
}

DigitSet Marks::* notes_of(Mode mode) {
  return mode == Mode::centre ? &Marks::centre : &Marks::corner;
}

void restore_candidate(Marks& marks, Digit digit) {
  marks.ruled_out.erase(digit);
  for (DigitSet* notes : {&marks.corner, &marks.centre}) {
    if (!notes->empty()) {
      notes->insert(digit);
    }
  }
}

}  // namespace

input::Deduce input::Deduce::of(const Step& step) {
  Deduce deduction{.removals = step.removals};
  for (const auto [cell, digit] : step.placements) {
    deduction.entries.push_back({cell, digit});
  }
  return deduction;
}

Effect Board::apply(const Input& input, Entering entering) {
  Effect effect;
  const auto travel = [&](const Action& action, void (History::*step)()) {
    effect = perform(action, entering);
    if (!effect.barred) {
      (history_.*step)();
    }
  };
  std::visit(Overloaded{
                 [&](const input::Pick& picked) { effect = pick(picked, entering); },
                 [&](const input::Arrow& arrow) { selection_.move(arrow, layout()); },
                 [&](input::SelectAll) { selection_.assign(layout().cells()); },
                 [&](input::Deselect) {
                   selection_.assign({});
                   armed_.reset();
                 },
                 [&](const input::Press& pressed) { effect = press(pressed, entering); },
                 [&](input::Erase) { effect = erase(entering); },
                 [&](input::SetMode chosen) { mode_ = chosen.mode; },
                 [&](input::Arm arm) {
                   if (!arm.digit || layout().digits().contains(*arm.digit)) {
                     armed_ = arm.digit;
                   }
                 },
                 [&](input::Undo) { travel(history_.to_undo(), &History::undo); },
                 [&](input::Redo) { travel(history_.to_redo(), &History::redo); },
                 [&](const input::Deduce& deduction) { effect = deduce(deduction, entering); },
                 [&](input::Restart) { effect = restart(entering); },
             },
             input);
  return effect;
}

Effect Board::pick(const input::Pick& pick, Entering entering) {
  if (!layout().cells().contains(pick.cell)) {
    return {};
  }
  selection_.pick(pick.cell, pick.picking);
  return armed_ && pick.picking == Picking::replace ? press({*armed_}, entering) : Effect();
}

Effect Board::press(const input::Press& press, Entering entering) {
  const Digit digit = press.digit;
  const Mode mode = press.mode.value_or(mode_);
  if (digit.value() > (mode == Mode::colour ? colour_count : layout().size())) {
    return {};
  }
  const auto all_of = [&](const CellSet& cells, const auto& test) {
    return where(cells, test) == cells;
  };

  if (mode == Mode::colour) {
    const CellSet& cells = selection_.cells();
    const bool has = all_of(cells, [&](const Marks& m) { return m.colour == digit.value(); });
    edit(cells, [&](Marks& marks) { marks.colour = has ? 0 : digit.value(); });
    return {};
  }
  const CellSet open = open_cells(entering);
  if (mode == Mode::digit && !see_each_other(open, layout())) {
    const bool has = all_of(open, [&](const Marks& marks) { return marks.digit == digit; });
    return enter(open, has ? std::nullopt : std::optional(digit), entering);
  }
  const CellSet blank = where(open, [](const Marks& marks) { return !marks.digit; });
  if (automatic_) {
    // A digit typed into several cells says where it may go, which is no reason to strike it out.
    strike(mode == Mode::digit ? CellSet() : blank, digit);
    return {};
  }
  const auto notes = notes_of(mode);
  const bool has =
      all_of(blank, [&](const Marks& marks) { return (marks.*notes).contains(digit); });
  edit(blank, [&](Marks& marks) {
    marks.*notes = has ? marks.*notes - DigitSet{digit} : marks.*notes | DigitSet{digit};
    if (!has) {
      marks.ruled_out.erase(digit);
    }
  });
  return {};
}

// Rules the digit out of those cells that have it as a candidate or, if none has, brings it back.
void Board::strike(const CellSet& cells, Digit digit) {
  CellSet holding;
  for (const Cell cell : cells) {
    if (candidates(cell).contains(digit)) {
      holding.insert(cell);
    }
  }
  if (holding.empty()) {
    edit(cells, [&](Marks& marks) { marks.ruled_out.erase(digit); });
  } else {
    edit(holding, [&](Marks& marks) { marks.ruled_out.insert(digit); });
  }
}

Effect Board::erase(Entering entering) {
  const CellSet open = open_cells(entering);
  const CellSet entered = where(open, [](const Marks& marks) { return marks.digit.has_value(); });
  const CellSet blank = open - entered;
  // Under automatic candidates the notes are out of sight, and what is erased is the striking out.
  const auto corner = automatic_ ? &Marks::ruled_out : &Marks::corner;
  const auto centre = automatic_ ? &Marks::ruled_out : &Marks::centre;
  const CellSet noted =
      where(blank, [&](const Marks& m) { return !(m.*corner | m.*centre).empty(); });
  const CellSet coloured = where(selection_.cells(), [](const Marks& m) { return m.colour != 0; });
  const auto notes = mode_ == Mode::centre ? centre : corner;
  const CellSet noted_in_mode = where(blank, [&](const Marks& m) { return !(m.*notes).empty(); });

  const bool colours_first = mode_ == Mode::colour && !coloured.empty();
  if ((mode_ == Mode::corner || mode_ == Mode::centre) && !noted_in_mode.empty()) {
    edit(noted_in_mode, [&](Marks& marks) { marks.*notes = {}; });
  } else if (colours_first || (entered | noted).empty()) {
    edit(coloured, [](Marks& marks) { marks.colour = 0; });
  } else if (entered.empty()) {
    edit(noted, [&](Marks& marks) { marks.*corner = marks.*centre = {}; });
  } else {
    return enter(entered, std::nullopt, entering);
  }
  return {};
}

Effect Board::enter(const CellSet& cells, std::optional<Digit> digit, Entering entering) {
  Action action;
  for (const Cell cell : cells) {
    action.push_back({cell, at(cell), at(cell)});
    action.back().after.digit = digit;
  }
  return commit(std::move(action), entering);
}

Effect Board::deduce(const input::Deduce& deduction, Entering entering) {
  const CellSet open = changeable(entering);
  Action action;
  const auto change = [&](Cell cell, std::optional<Digit> digit, const auto& edit_marks) {
    if (open.contains(cell) && (!digit || layout().digits().contains(*digit))) {
      if (std::ranges::find(action, cell, &Change::cell) == action.end()) {
        action.push_back({cell, at(cell), at(cell)});
      }
      edit_marks(std::ranges::find(action, cell, &Change::cell)->after);
    }
  };
  for (const Entry& entry : deduction.entries) {
    change(entry.cell, entry.digit, [&](Marks& marks) { marks.digit = entry.digit; });
  }
  for (const Candidate& removal : deduction.removals) {
    change(removal.cell, removal.digit, [&](Marks& marks) {
      marks.ruled_out.insert(removal.digit);
      marks.corner.erase(removal.digit);
      marks.centre.erase(removal.digit);
    });
  }
  for (const Candidate& lost : deduction.restorations) {
    change(lost.cell, lost.digit, [&](Marks& marks) { restore_candidate(marks, lost.digit); });
  }
  return commit(std::move(action), entering);
}

Effect Board::restart(Entering entering) {
  const CellSet open = changeable(entering);
  Action action;
  for (const Cell cell : layout().cells()) {
    action.push_back(
        {cell, at(cell), {.digit = open.contains(cell) ? std::nullopt : at(cell).digit}});
  }
  return commit(std::move(action), entering);
}

// Performs a new action, and records as much of it as can be undone.
Effect Board::commit(Action action, Entering entering) {
  Effect effect = perform(action, entering);
  if (effect.barred) {
    return effect;
  }
  if (entering == Entering::freely) {
    for (const Entry& entry : effect.entries) {
      clean_notes(entry.cell, action);
    }
  } else if (entering == Entering::binding) {
    for (Change& change : action) {
      change.after.digit = change.before.digit;
    }
  }
  history_.record(std::move(action));
  return effect;
}

Effect Board::perform(const Action& action, Entering entering) {
  Effect effect;
  for (const Change& change : action) {
    if (change.before.digit != change.after.digit && at(change.cell).digit != change.after.digit) {
      effect.entries.push_back({change.cell, change.after.digit});
    }
  }
  if (entering == Entering::barred && !effect.entries.empty()) {
    return {.barred = true};
  }
  for (const Change& change : action) {
    change.apply_to(marks_[change.cell.index()]);
  }
  if (entering != Entering::freely) {
    for (const Entry& entry : effect.entries) {
      pending_.insert(entry.cell);
    }
  }
  return effect;
}

// Changes notes or colours, as one step of undo.
void Board::edit(const CellSet& cells, const std::function<void(Marks&)>& change) {
  Action action;
  for (const Cell cell : cells) {
    const Marks before = at(cell);
    change(marks_[cell.index()]);
    action.push_back({cell, before, at(cell)});
  }
  history_.record(std::move(action));
}

// The cells whose digit is the player's to change.
CellSet Board::changeable(Entering entering) const {
  const CellSet open = layout().cells() - fixed_;
  return entering == Entering::binding ? open - pending_ : open;
}

CellSet Board::open_cells(Entering entering) const {
  return selection_.cells() & changeable(entering);
}

}  // namespace ninefold::client

#include "client/desktop/board/board_widget.hpp"

#include <QKeyEvent>
#include <utility>

#include "client/desktop/board/accessible_board.hpp"
#include "client/desktop/board/key_map.hpp"
#include "client/desktop/board/note_spots.hpp"

namespace ninefold::desktop {
namespace {

BoardPicture picture_of(const client::Board& board) {
  const bool painting = board.armed() && board.mode() == client::Mode::colour;
  BoardPicture picture{.layout = board.layout(),
                       .selection = board.selection().cells(),
                       .highlighted = painting ? std::nullopt : board.focus()};
  const CellSet clashes = board.clashes();
  for (const Cell cell : board.layout().cells()) {
    const client::Marks& marks = board.at(cell);
    const auto entry = board.pending().contains(cell) ? DigitStyle::pending : DigitStyle::entered;
    picture[cell] = {.digit = marks.digit,
                     .style = board.given(cell) ? DigitStyle::given : entry,
                     .clashes = clashes.contains(cell),
                     .corner_notes = marks.corner,
                     .centre_notes = marks.centre,
                     .colour = marks.colour};
  }
  // With several cells selected, only a cell that sees them all is of interest.
  picture.shaded = picture.selection.empty() ? CellSet() : board.layout().cells();
  for (const Cell cell : picture.selection) {
    picture.shaded &= board.layout().peers(cell);
  }
  return picture;
}

/// Shows the digit in its cell, and marks those in plain sight that rule it out.
void strike_through(BoardPicture& picture, const client::Entry& rejected) {
  if (picture[rejected.cell].digit) {
    return;
  }
  picture[rejected.cell].digit = rejected.digit;
  picture[rejected.cell].style = DigitStyle::rejected;
  for (const Cell peer : picture.layout.peers(rejected.cell)) {
    picture[peer].clashes = picture[peer].clashes || picture[peer].digit == rejected.digit;
  }
}

}  // namespace

BoardWidget::BoardWidget(InputSink sink) : sink_(std::move(sink)) {
  setFocusPolicy(Qt::StrongFocus);
  make_boards_accessible();
  // Naming a widget settles how screen readers see it, so this comes last.
  setAccessibleName("Board");
}

void BoardWidget::show_board(const client::Board& board, std::optional<client::Entry> rejected) {
  BoardPicture next = picture_of(board);
  if (rejected) {
    strike_through(next, *rejected);
  }
  const std::optional<Cell> cursor = board.selection().cursor();
  const bool news = cursor && (cursor != cursor_ || next.layout != picture().layout ||
                               next[*cursor] != picture()[*cursor]);
  playable_ = true;
  armed_ = board.armed().has_value();
  mode_ = board.mode();
  cursor_ = cursor;
  set_picture(std::move(next));
  if (news && hasFocus()) {
    announce_cell(*this, *cursor);
  }
}

void BoardWidget::show_still(BoardPicture still) {
  playable_ = false;
  cursor_.reset();
  dragged_to_.reset();
  set_picture(std::move(still));
}

bool BoardWidget::event(QEvent* event) {
  // A note made with Ctrl must not be taken for one of the window's shortcuts.
  if (event->type() == QEvent::ShortcutOverride && input_of(*static_cast<QKeyEvent*>(event))) {
    event->accept();
    return true;
  }
  return BoardView::event(event);
}

void BoardWidget::keyPressEvent(QKeyEvent* event) {
  const std::optional<client::Input> input = input_of(*event);
  if (!input) {
    BoardView::keyPressEvent(event);
    return;
  }
  // A digit that is held a little too long would take itself out again.
  if (!event->isAutoRepeat() || !std::holds_alternative<client::input::Press>(*input)) {
    sink_(*input);
  }
}

void BoardWidget::mousePressEvent(QMouseEvent* event) {
  dragged_to_.reset();
  const std::optional<Cell> cell = board_geometry().cell_at(device_point(*event));
  if (!playable_ || !cell || event->button() != Qt::LeftButton) {
    return;
  }
  auto picking = client::Picking::replace;
  if (event->modifiers().testFlag(Qt::ControlModifier)) {
    picking = client::Picking::toggle;
  } else if (event->modifiers().testFlag(Qt::ShiftModifier)) {
    picking = client::Picking::extend;
  }
  sink_(client::input::Pick{*cell, picking});
  if (picture().selection.contains(*cell)) {
    dragged_to_ = device_point(*event);
  }
}

void BoardWidget::mouseMoveEvent(QMouseEvent* event) {
  if (!dragged_to_ || !event->buttons().testFlag(Qt::LeftButton)) {
    return;
  }
  // The whole way is walked, as a quick drag skips cells. Only the middle of a cell counts, so that
  // a diagonal drag does not take the cells whose corners it cuts.
  const BoardGeometry parts = board_geometry();
  const int rim = parts.pitch() / 6;
  const QLineF way(*dragged_to_, device_point(*event));
  const int steps = static_cast<int>(way.length()) / (rim + 1) + 1;
  dragged_to_ = device_point(*event);
  for (int step = 1; step <= steps; ++step) {
    const QPoint point = way.pointAt(static_cast<double>(step) / steps).toPoint();
    const std::optional<Cell> cell = parts.cell_at(point);
    if (cell && !picture().selection.contains(*cell) &&
        parts.square(*cell).adjusted(rim, rim, -rim, -rim).contains(point)) {
      sink_(client::input::Pick{*cell, client::Picking::extend});
    }
  }
}

void BoardWidget::mouseDoubleClickEvent(QMouseEvent* event) {
  if (!playable_ || armed_) {
    return;  // The first click has put the armed digit in, and a second would take it out.
  }
  const std::optional<Digit> note = note_at(device_point(*event));
  mousePressEvent(event);
  if (note && event->button() == Qt::LeftButton && event->modifiers() == Qt::NoModifier) {
    sink_(client::input::Press{*note, client::Mode::digit});
  }
}

std::optional<client::Input> BoardWidget::input_of(const QKeyEvent& key) const {
  return playable_ ? input_for(key, picture().layout.size(), mode_) : std::nullopt;
}

QPoint BoardWidget::device_point(const QMouseEvent& event) const {
  return (event.position() * devicePixelRatio()).toPoint();
}

std::optional<Digit> BoardWidget::note_at(QPoint point) const {
  const BoardGeometry parts = board_geometry();
  if (const std::optional<Cell> cell = parts.cell_at(point)) {
    for (const NoteSpot& spot : note_spots(parts, *cell, picture()[*cell])) {
      if (spot.area.contains(point)) {
        return spot.digit;
      }
    }
  }
  return std::nullopt;
}

}  // namespace ninefold::desktop

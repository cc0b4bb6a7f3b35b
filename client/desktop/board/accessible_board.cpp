#include "client/desktop/board/accessible_board.hpp"

#include <QAccessibleWidget>
#include <QStringList>
#include <map>

#include "client/desktop/board/board_widget.hpp"

namespace ninefold::desktop {
namespace {

QString spoken_digits(DigitSet digits) {
  QStringList symbols;
  for (const Digit digit : digits) {
    symbols << QChar(digit.symbol());
  }
  return symbols.join(' ');
}

QString spoken_content(const CellPicture& content) {
  if (!content.digit) {
    QString words = "empty";
    if (!content.corner_notes.empty()) {
      words += ", corner notes " + spoken_digits(content.corner_notes);
    }
    if (!content.centre_notes.empty()) {
      words += ", centre notes " + spoken_digits(content.centre_notes);
    }
    return words;
  }
  QString digit = spoken_digits({*content.digit}) + (content.clashes ? ", clashes" : "");
  switch (content.style) {
    case DigitStyle::given: return "given " + digit;
    case DigitStyle::rejected: return "rejected " + digit;
    default: return digit;
  }
}

QString spoken_cell(const BoardPicture& picture, Cell cell) {
  const Layout& layout = picture.layout;
  QStringList parts{
      QString("Row %1, column %2").arg(layout.row_of(cell) + 1).arg(layout.column_of(cell) + 1),
      spoken_content(picture[cell])};
  if (picture[cell].colour != 0) {
    parts << QString("colour %1").arg(picture[cell].colour);
  }
  if (!layout.has_boxes()) {
    parts << QString("piece %1").arg(layout.region_of(cell) + 1);
  }
  if (const Cage* cage = layout.cage_of(cell)) {
    parts << QString("cage of %1 with sum %2").arg(cage->cells.size()).arg(cage->sum);
  }
  return parts.join(", ");
}

class AccessibleCell : public QAccessibleInterface {
public:
  AccessibleCell(BoardWidget& board, Cell cell) : board_(board), cell_(cell) {}

  [[nodiscard]] bool isValid() const override {
    return cell_.index() < board_.picture().layout.cell_count();
  }
  [[nodiscard]] QString text(QAccessible::Text kind) const override {
    return kind == QAccessible::Name && isValid() ? spoken_cell(board_.picture(), cell_) : "";
  }
  [[nodiscard]] QRect rect() const override {
    return board_.cell_rect(cell_).translated(board_.mapToGlobal(QPoint()));
  }
  [[nodiscard]] QAccessible::State state() const override {
    QAccessible::State state;
    state.focusable = true;
    state.selectable = true;
    state.focused = board_.hasFocus() && board_.cursor_cell() == cell_;
    state.selected = board_.picture().selection.contains(cell_);
    return state;
  }
  [[nodiscard]] QAccessibleInterface* parent() const override {
    return QAccessible::queryAccessibleInterface(&board_);
  }
  [[nodiscard]] QAccessible::Role role() const override { return QAccessible::ListItem; }
  [[nodiscard]] QObject* object() const override { return nullptr; }
  [[nodiscard]] int childCount() const override { return 0; }
  [[nodiscard]] QAccessibleInterface* child(int /*index*/) const override { return nullptr; }
  [[nodiscard]] QAccessibleInterface* childAt(int /*x*/, int /*y*/) const override {
    return nullptr;
  }
  [[nodiscard]] int indexOfChild(const QAccessibleInterface* /*child*/) const override {
    return -1;
  }
  void setText(QAccessible::Text /*kind*/, const QString& /*text*/) override {}

private:
  BoardWidget& board_;
  Cell cell_;
};

class AccessibleBoard : public QAccessibleWidget {
public:
  explicit AccessibleBoard(BoardWidget& board)
      : QAccessibleWidget(&board, QAccessible::List), board_(board) {}
  ~AccessibleBoard() override {
    for (const auto& [index, id] : cells_) {
      QAccessible::deleteAccessibleInterface(id);
    }
  }

  [[nodiscard]] int childCount() const override { return board_.picture().layout.cell_count(); }

  [[nodiscard]] QAccessibleInterface* child(int index) const override {
    if (index < 0 || index >= childCount()) {
      return nullptr;
    }
    const auto [entry, fresh] = cells_.try_emplace(index);
    if (fresh) {
      entry->second =
          QAccessible::registerAccessibleInterface(new AccessibleCell(board_, Cell(index)));
    }
    return QAccessible::accessibleInterface(entry->second);
  }

  [[nodiscard]] int indexOfChild(const QAccessibleInterface* cell) const override {
    for (const auto& [index, id] : cells_) {
      if (QAccessible::accessibleInterface(id) == cell) {
        return index;
      }
    }
    return -1;
  }

private:
  BoardWidget& board_;
  /// Made when first asked for, and owned by Qt's cache.
  mutable std::map<int, QAccessible::Id> cells_;
};

QAccessibleInterface* accessible_board_for(const QString& /*class_name*/, QObject* object) {
  auto* board = dynamic_cast<BoardWidget*>(object);
  return board ? new AccessibleBoard(*board) : nullptr;
}

}  // namespace

void make_boards_accessible() {
  QAccessible::installFactory(accessible_board_for);
}

void announce_cell(BoardWidget& board, Cell cell) {
  if (QAccessible::isActive()) {
    QAccessibleEvent event(&board, QAccessible::Focus);
    event.setChild(cell.index());
    QAccessible::updateAccessibility(&event);
  }
}

}  // namespace ninefold::desktop

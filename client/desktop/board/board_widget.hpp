#pragma once

#include <functional>
#include <optional>

#include "client/core/board/board.hpp"
#include "client/desktop/board/board_view.hpp"

namespace ninefold::desktop {

/// Where a widget sends what the player does.
using InputSink = std::function<void(const client::Input&)>;

/// A board that is played. It turns keys and clicks into inputs, and changes nothing itself.
class BoardWidget : public BoardView {
public:
  explicit BoardWidget(InputSink sink);

  /// Shows a game, with a digit that was `rejected` struck through in its cell.
  void show_board(const client::Board& board, std::optional<client::Entry> rejected = {});
  /// Shows a picture, and takes no input until the next `show_board`.
  void show_still(BoardPicture still);

  /// The cell that the arrows move from.
  [[nodiscard]] std::optional<Cell> cursor_cell() const { return cursor_; }

protected:
  bool event(QEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void mouseMoveEvent(QMouseEvent* event) override;
  void mouseDoubleClickEvent(QMouseEvent* event) override;

private:
  [[nodiscard]] std::optional<client::Input> input_of(const QKeyEvent& key) const;
  [[nodiscard]] QPoint device_point(const QMouseEvent& event) const;
  [[nodiscard]] std::optional<Digit> note_at(QPoint point) const;

  InputSink sink_;
  bool playable_ = false;
  bool armed_ = false;
  client::Mode mode_ = client::Mode::digit;
  std::optional<Cell> cursor_;
  std::optional<QPoint> dragged_to_;
};

}  // namespace ninefold::desktop

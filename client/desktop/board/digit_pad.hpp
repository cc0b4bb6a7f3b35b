#pragma once

#include <QWidget>
#include <vector>

#include "client/desktop/board/board_widget.hpp"

namespace ninefold::desktop {

/// A key for each digit, with the number still to place. A key acts on the selected cells. With
/// none selected that it could change, it arms its digit for the cells that are clicked next.
class DigitPad : public QWidget {
public:
  explicit DigitPad(InputSink sink);

  /// While `locked`, the keys look it in digit mode.
  void show_board(const client::Board& board, bool locked);
  /// Keys that count nothing and never arm, for a grid with no Board behind it.
  void show_keys(int size);
  /// Disabled keys that tell nothing of the puzzle.
  void show_blank(int size);

  /// Whether that many keys want two rows. They take them, given `two_rows_height`.
  [[nodiscard]] static bool crowded(int keys, int width) { return keys > 9 && width / keys < 30; }
  static constexpr int two_rows_height = 66;

  [[nodiscard]] QWidget* key(Digit digit) const;

protected:
  void resizeEvent(QResizeEvent* event) override;

private:
  class Key;

  void set_size(int size);
  void press(Digit digit);

  InputSink sink_;
  std::vector<Key*> keys_;
  int size_ = max_size;
  bool arms_ = true;
  std::optional<Digit> armed_;
};

}  // namespace ninefold::desktop

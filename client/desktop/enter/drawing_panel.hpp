#pragma once

#include <functional>

#include "client/core/enter/editor.hpp"
#include "client/desktop/enter/typing_board.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {

/// Turns the selected cells into a jigsaw piece or a Killer cage.
class DrawingPanel : public QWidget {
public:
  /// `drawn` is called after a piece or a cage is made or rubbed out.
  DrawingPanel(client::Editor& editor, std::function<void()> drawn);

  /// What is done on the board while drawing: digits spell the sum, and erasing rubs out.
  void take(const client::Input& input);
  void take(TypingKey key);
  void refresh();

private:
  [[nodiscard]] bool caging() const { return editor_.sketch().rules().cages; }
  void spell(int figure);
  void draw();
  void rub_out();
  [[nodiscard]] QString misfit_text(client::Misfit misfit) const;

  client::Editor& editor_;
  std::function<void()> drawn_;
  Label* how_ = paragraph();
  TextField* sum_;
  Button* draw_;
  Label* error_ = error_line();
};

}  // namespace ninefold::desktop

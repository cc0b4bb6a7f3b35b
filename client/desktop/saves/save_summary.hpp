#pragma once

#include <QWidget>

#include "client/core/saves/save.hpp"
#include "client/desktop/board/board_view.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/progress_bar.hpp"

namespace ninefold::desktop {

/// A saved game at a glance: its board in small, its kind, how far it has come, and when it was
/// played.
class SaveSummary : public QWidget {
public:
  /// `controls` go under the words.
  explicit SaveSummary(QLayout* controls);

  void present(const client::Save& save);

  [[nodiscard]] QString title() const { return title_->text(); }
  /// The other words, for a screen reader.
  [[nodiscard]] QString details() const;

private:
  BoardView* board_ = new BoardView;
  Label* title_ = new Label({}, Type::strong, &Theme::text, Label::Flow::wrap);
  Label* twin_ = paragraph({}, &Theme::accent);
  Label* facts_ = paragraph();
  ProgressBar* progress_;
};

}  // namespace ninefold::desktop

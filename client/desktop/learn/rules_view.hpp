#pragma once

#include "client/core/board/selection.hpp"
#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/learn/classroom.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/segmented.hpp"

namespace ninefold::desktop {

/// The rules of each variant, beside a puzzle in which any cell shows what they ask of it.
class RulesView : public QWidget {
public:
  explicit RulesView(const Classroom& classroom);

  void open(Variant variant);

private:
  void take(const client::Input& input);
  void show_cell();

  const Classroom& classroom_;
  Puzzle sample_;
  client::Selection selection_;

  BoardWidget* board_;
  Segmented* variant_;
  Label* rules_ = paragraph({}, &Theme::text);
  Label* about_cell_ = paragraph({}, &Theme::text);
};

}  // namespace ninefold::desktop

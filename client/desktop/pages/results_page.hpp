#pragma once

#include "client/desktop/board/board_view.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/parts/pace_chart.hpp"
#include "client/desktop/visit/visit.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/table.hpp"

namespace ninefold::desktop {

/// How the room's last race ended, and the way to the next.
class ResultsPage : public Page {
public:
  ResultsPage(Visit& visit, const Shell& shell);

  void refresh() override;

protected:
  void showEvent(QShowEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;

private:
  [[nodiscard]] QLayout* make_heading();
  [[nodiscard]] QWidget* make_board_card();
  void limit_standings();
  void show_own_row();
  void present_board(const client::Race& race);
  void rematch();

  Visit& visit_;
  const Shell& shell_;
  Label* title_ = new Label({}, Type::title);
  Label* best_ = new Label({}, Type::strong, &Theme::good);
  Label* error_ = error_line();
  Complaint complain_ = [this](const QString& sentence) { error_->say(sentence); };
  Button* room_;
  Button* rematch_;
  Table* standings_;
  Scroller* standings_scroller_;
  QWidget* standings_card_;
  Label* pace_ = new Label({}, Type::strong, &Theme::text, Label::Flow::wrap);
  Label* storage_ = paragraph();
  Label* wishes_ = paragraph({}, &Theme::good);
  PaceChart* chart_ = new PaceChart;
  QWidget* chart_card_;
  Label* board_caption_ = caption();
  Label* kind_ = new Label({}, Type::body, &Theme::quiet);
  BoardView* board_;
  QWidget* unfinished_ = nullptr;
};

}  // namespace ninefold::desktop

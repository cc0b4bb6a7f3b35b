#pragma once

#include <vector>

#include "client/core/share/anthology.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/paper/export_bar.hpp"
#include "client/desktop/paper/order_card.hpp"
#include "client/desktop/paper/page_preview.hpp"
#include "client/desktop/widgets/progress_bar.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// Makes a booklet of new puzzles. They are made one by one as the choices change, and only while
/// the page shows. A booklet that was stopped holds those made so far.
class BookletPage : public Page {
public:
  explicit BookletPage(const Shell& shell);

  void refresh() override {}

protected:
  void showEvent(QShowEvent* event) override;
  void hideEvent(QHideEvent* event) override;

private:
  [[nodiscard]] Booklet booklet() const;
  void take_order();
  void press_making_button();
  void make_next();
  void present();

  client::Anthology anthology_;
  std::vector<PuzzleKind> contents_;
  Job making_;
  bool stopped_ = false;
  QString failure_;

  OrderCard* order_;
  PagePreview* preview_ = new PagePreview;
  Label* status_ = paragraph();
  ProgressBar* progress_;
  Button* making_button_;
  ExportBar* export_;
};

}  // namespace ninefold::desktop

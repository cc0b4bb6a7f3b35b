#include "client/desktop/paper/booklet_page.hpp"

#include <QHideEvent>
#include <utility>

#include "client/core/game/game_state.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"

namespace ninefold::desktop {

BookletPage::BookletPage(const Shell& /*shell*/)
    : anthology_(client::new_game_id()),
      order_(new OrderCard([this] { take_order(); })),
      progress_(new ProgressBar(Text::tr("Puzzles made"))),
      making_button_(new Button(
          {}, [this] { press_making_button(); }, Button::Look::quiet, Button::Height::small)),
      export_(new ExportBar(ExportBar::Offer::booklet, [this] { return booklet(); })) {
  auto* title =
      new Label(Text::tr("Print a booklet"), Type::title, &Theme::text, Label::Flow::wrap);
  auto* making = new Card(
      column(12, {column(4, {flow(8, {{status_, 1}, making_button_}), progress_}), export_}));
  fill_page(*this, column(20, {title,
                               {columns(24, 760,
                                        {{column(16, {order_, making, Stretch{}}), 1},
                                         {new Card(column(0, {preview_})), 1}}),
                                1}}));
  take_order();
}

void BookletPage::showEvent(QShowEvent* /*event*/) {
  make_next();
}

void BookletPage::hideEvent(QHideEvent* event) {
  // A window that is only minimised goes on, since a long booklet is worth waiting for elsewhere.
  if (!event->spontaneous()) {
    making_.cancel();
  }
}

Booklet BookletPage::booklet() const {
  return order_->booklet_of(anthology_.puzzles(contents_), contents_);
}

void BookletPage::take_order() {
  const auto order = order_->order();
  if (auto contents = order ? order->contents() : std::vector<PuzzleKind>();
      contents != contents_) {
    contents_ = std::move(contents);
    making_.cancel();
    stopped_ = false;
  }
  export_->clear_outcome();
  make_next();
}

void BookletPage::press_making_button() {
  stopped_ = making_.running();
  making_.cancel();
  if (anthology_.puzzles(contents_).size() == contents_.size()) {
    anthology_ = client::Anthology(client::new_game_id());
  }
  export_->clear_outcome();
  make_next();
}

void BookletPage::make_next() {
  const std::size_t made = anthology_.puzzles(contents_).size();
  if (!stopped_) {
    failure_.clear();
  }
  if (made < contents_.size() && isVisible() && !stopped_ && !making_.running()) {
    const PuzzleKind kind = contents_[made];
    making_.start([commission = anthology_.commission(kind)](
                      const std::stop_token& stop) { return commission.make(stop); },
                  [this, kind](Result<GeneratedPuzzle> puzzle) {
                    if (puzzle) {
                      anthology_.add(kind, std::move(*puzzle));
                    } else {
                      stopped_ = true;
                      failure_ = translated(puzzle.error().message);
                    }
                    make_next();
                  });
  }
  present();
}

void BookletPage::present() {
  Booklet made = booklet();
  const auto count = static_cast<int>(made.puzzles.size());
  const auto wanted = static_cast<int>(contents_.size());
  if (making_.running()) {
    status_->setText(Text::tr("Making puzzle %1 of %2…").arg(count + 1).arg(wanted));
    making_button_->set_label(Text::tr("Stop"));
  } else if (count < wanted) {
    status_->setText(failure_.isEmpty()
                         ? Text::tr("Stopped with %1 of %2 made.").arg(count).arg(wanted)
                         : Text::tr("Cannot make puzzle %1: %2.").arg(count + 1).arg(failure_));
    making_button_->set_label(Text::tr("Make the rest"));
  } else {
    status_->setText(count > 0 ? Text::tr("%n new puzzle(s), ready to print.", nullptr, count)
                               : Text::tr("No puzzles yet."));
    making_button_->set_label(Text::tr("Make others"));
  }
  status_->set_ink(failure_.isEmpty() ? &Theme::quiet : &Theme::wrong);
  making_button_->setEnabled(wanted > 0);
  progress_->set_progress(count, wanted);
  export_->set_ready(count > 0 && !making_.running());
  preview_->show_booklet(std::move(made));
}

}  // namespace ninefold::desktop

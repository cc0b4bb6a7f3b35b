#include "client/desktop/enter/puzzle_list.hpp"

#include <QLocale>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"

namespace ninefold::desktop {
namespace {

using client::Collection;

constexpr int puzzles_a_page = Pager::page_length;
constexpr int puzzles_a_block = 20 * puzzles_a_page;

QString grouped_figures(std::int64_t number) {
  return QLocale().toString(qlonglong{number});
}

QString tally_text(const Collection::Tally& tally) {
  const QString items = grouped_figures(tally.items);
  return tally.unreadable == 0 ? Text::tr("%1 puzzles. Pick one.").arg(items)
                               : Text::tr("%1 puzzles, of which %2 cannot be read.")
                                     .arg(items, grouped_figures(tally.unreadable));
}

QString rereading_failure(const Error& error) {
  return Text::tr("The file can no longer be read: %1.").arg(translated(error.message));
}

}  // namespace

PuzzleList::PuzzleList(const std::function<void(const formats::Entry&)>& picked,
                       std::function<void()> close)
    : only_unreadable_(
          new Switch(Text::tr("Only those that cannot be read"), [this](bool) { turn_to(0); })),
      number_(new TextField(Text::tr("Go to number"), [this] { go_to_number(); })),
      pager_(new Pager(Text::tr("Previous"), Text::tr("Next"),
                       [this](int step) { turn_to(page_ + step); })) {
  number_->setPlaceholderText(number_->accessibleName());
  QLayout* grid = tile_grid(272);
  for (int place = 0; place < puzzles_a_page; ++place) {
    tiles_.push_back(new PuzzleTile([this, place, picked] { picked(item_at(place)->entry); }));
    grid->addWidget(tiles_.back());
  }
  auto* back = new Button(Text::tr("Type your own"), std::move(close), Button::Look::quiet);
  fill_page(*this, column(12, {flow(8, {{name_, 1}, back}),
                               flow(16, {{summary_, 1}, only_unreadable_, number_}), error_, pager_,
                               grid, Stretch{}}));
  setFocusProxy(number_);
}

void PuzzleList::open(const Collection& collection, const QString& name) {
  collection_ = collection;
  name_->setText(name);
  tally_.reset();
  span_.reset();
  only_unreadable_->setChecked(false);
  number_->clear();
  count();
  turn_to(0);
}

void PuzzleList::count() {
  counting_.start(
      [collection = *collection_](const std::stop_token& stop) { return collection.tally(stop); },
      [this](const Result<Collection::Tally>& tally) {
        if (tally) {
          tally_ = *tally;
        } else {
          error_->say(rereading_failure(tally.error()));
        }
        show_summary();
      });
}

void PuzzleList::turn_to(std::int64_t page, std::optional<int> sought) {
  page_ = page;
  sought_ = sought;
  error_->say({});
  reading_.cancel();
  if (const Collection::Span span = span_wanted(); span != span_) {
    reading_.start([collection = *collection_,
                    span](const std::stop_token& stop) { return collection.items(span, stop); },
                   [this, span](Result<std::vector<Item>> items) {
                     if (items) {
                       span_ = span;
                       block_ = *std::move(items);
                     } else {
                       error_->say(rereading_failure(items.error()));
                     }
                     show_page();
                   });
  }
  show_page();
}

void PuzzleList::go_to_number() {
  const std::int64_t number = QLocale().toLongLong(number_->text());
  if (!tally_) {
    error_->say(Text::tr("The puzzles are still being counted."));
  } else if (number < 1 || number > tally_->items) {
    error_->say(Text::tr("Type a number from 1 to %1.").arg(grouped_figures(tally_->items)));
  } else {
    only_unreadable_->setChecked(false);
    turn_to((number - 1) / puzzles_a_page, static_cast<int>((number - 1) % puzzles_a_page));
  }
}

void PuzzleList::show_page() {
  for (int place = 0; place < puzzles_a_page; ++place) {
    const Item* item = item_at(place);
    tiles_[place]->setVisible(item != nullptr);
    if (item) {
      tiles_[place]->present(*item);
    }
  }
  if (sought_ && item_at(*sought_) != nullptr) {
    tiles_[*sought_]->setFocus(Qt::TabFocusReason);
  }
  show_summary();
}

void PuzzleList::show_summary() {
  if (tally_) {
    summary_->setText(tally_text(*tally_));
  } else {
    summary_->setText(counting_.running() ? Text::tr("Counting the puzzles…") : QString());
  }
  only_unreadable_->setVisible(tally_ && tally_->unreadable > 0);

  const QString page = grouped_figures(page_ + 1);
  QString note = Text::tr("Page %1").arg(page);
  bool more = item_at(puzzles_a_page - 1) != nullptr;
  if (tally_) {
    const std::int64_t total = only_unreadable_->isChecked() ? tally_->unreadable : tally_->items;
    const std::int64_t pages = (total + puzzles_a_page - 1) / puzzles_a_page;
    note = Text::tr("Page %1 of %2").arg(page, grouped_figures(pages));
    more = page_ + 1 < pages;
  }
  pager_->present(reading_.running() ? Text::tr("Reading…") : note, page_ > 0, more);
}

Collection::Span PuzzleList::span_wanted() const {
  return {.skip = page_ * puzzles_a_page / puzzles_a_block * puzzles_a_block,
          .count = puzzles_a_block,
          .only_unreadable = only_unreadable_->isChecked()};
}

const PuzzleList::Item* PuzzleList::item_at(int place) const {
  const std::int64_t index = page_ * puzzles_a_page % puzzles_a_block + place;
  return span_ == span_wanted() && index < std::ssize(block_) ? &block_[index] : nullptr;
}

}  // namespace ninefold::desktop

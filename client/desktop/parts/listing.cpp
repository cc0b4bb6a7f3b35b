#include "client/desktop/parts/listing.hpp"

#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

Listing::Listing(std::vector<Table::Column> columns, Notice when_empty, std::function<void()> retry)
    : when_empty_(std::move(when_empty)),
      table_(new Table(std::move(columns))),
      retry_(new Button(Text::tr("Try again"), std::move(retry), Button::Look::plain,
                        Button::Height::small)),
      notice_(group(column(4, {Stretch{}, title_, detail_, Gap{8},
                               row(0, {Stretch{}, retry_, Stretch{}}), Stretch{}}))) {
  title_->setAlignment(Qt::AlignCenter);
  detail_->setAlignment(Qt::AlignCenter);
  notice_->setContentsMargins(24, 8, 24, 8);
  setLayout(column(0, {table_, {notice_, 1}}));
  layout()->setAlignment(table_, Qt::AlignTop);
}

void Listing::show_rows(std::vector<Table::Row> rows) {
  if (rows.empty()) {
    show_notice(when_empty_, false);
    return;
  }
  table_->set_rows(std::move(rows));
  notice_->hide();
  table_->show();
}

void Listing::show_absence(bool online, const wire::Refusal* refusal) {
  if (!online) {
    show_notice(
        {Text::tr("You are offline"), Text::tr("This fills in when the connection is back.")},
        false);
  } else if (refusal) {
    show_notice({Text::tr("This could not be loaded"), translated(refusal->message())}, true);
  } else {
    show_notice({.detail = Text::tr("Loading…")}, false);
  }
}

void Listing::show_notice(const Notice& notice, bool retry) {
  title_->say(notice.title);
  detail_->say(notice.detail);
  retry_->setVisible(retry);
  table_->hide();
  notice_->show();
}

}  // namespace ninefold::desktop

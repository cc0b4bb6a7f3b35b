#include "client/desktop/paper/page_preview.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/pages.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

PagePreview::PagePreview()
    : pager_(new Pager(Text::tr("Previous", "page"), Text::tr("Next", "page"),
                       [this](int pages) { turn(pages); })) {
  setLayout(column(12, {{sheet_, 1}, pager_}));
}

void PagePreview::show_booklet(Booklet booklet) {
  booklet_ = std::make_shared<Booklet>(std::move(booklet));
  turn(0);
}

void PagePreview::turn(int pages) {
  const int count = page_count(*booklet_);
  page_ = std::clamp(page_ + pages, 0, count - 1);
  pager_->setVisible(count > 1);
  pager_->present(Text::tr("Page %1 of %2").arg(page_ + 1).arg(count), page_ > 0,
                  page_ + 1 < count);
  sheet_->show_page(booklet_, page_);
}

}  // namespace ninefold::desktop

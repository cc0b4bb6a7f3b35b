#include "client/desktop/widgets/scroller.hpp"

#include <QScrollBar>

#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

// These two colours serve both themes.
constexpr const char* slim_bar = R"(
  QScrollBar { width: 12px; background: transparent; }
  QScrollBar::handle { margin: 2px 2px 2px 4px; min-height: 32px; border-radius: 3px;
                       background: rgba(128, 132, 150, 130); }
  QScrollBar::handle:focus { margin-left: 2px; background: rgb(116, 122, 240); }
  QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
  QScrollBar::add-page, QScrollBar::sub-page { background: transparent; })";

}  // namespace

Scroller::Scroller(QLayout* content) {
  setFrameShape(QFrame::NoFrame);
  setFocusPolicy(Qt::NoFocus);
  setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
  verticalScrollBar()->setStyleSheet(slim_bar);
  verticalScrollBar()->setFocusPolicy(Qt::TabFocus);
  setWidgetResizable(true);
  setWidget(group(content));
  widget()->setAutoFillBackground(false);
  viewport()->setAutoFillBackground(false);
}

QSize Scroller::sizeHint() const {
  return {widget()->sizeHint().width(), minimumSizeHint().height()};
}

void fill_page(QWidget& page, QLayout* content, int widest) {
  QWidget* sheet = group(content);
  sheet->setMaximumWidth(widest);
  // The sheet's share is so large that the sides get only what it cannot take.
  QBoxLayout* centred = row(0, {Stretch{}, {sheet, 10'000}, Stretch{}});
  centred->setContentsMargins(32, 28, 32, 24);
  auto* scroller = new Scroller(centred);
  page.setLayout(column(0, {scroller}));
  page.setFocusProxy(scroller);
}

}  // namespace ninefold::desktop

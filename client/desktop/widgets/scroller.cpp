#include "client/desktop/widgets/scroller.hpp"

#include <QEvent>
#include <QScrollBar>
#include <algorithm>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

// These two colours serve every theme.
constexpr const char* slim_bar = R"(
  QScrollBar { width: 12px; background: transparent; }
  QScrollBar::handle { margin: 2px 2px 2px 4px; min-height: 32px; border-radius: 3px;
                       background: rgba(128, 132, 150, 130); }
  QScrollBar::handle:focus { margin-left: 2px; background: rgb(116, 122, 240); }
  QScrollBar::add-line, QScrollBar::sub-line { height: 0; }
  QScrollBar::add-page, QScrollBar::sub-page { background: transparent; })";

class PageScroller : public Scroller {
public:
  using Scroller::Scroller;

protected:
  void resizeEvent(QResizeEvent* event) override {
    const int side = page_margin(width());
    widget()->layout()->setContentsMargins(side, std::min(side, 28), side, std::min(side, 24));
    Scroller::resizeEvent(event);
  }
};

int whole_height(const QWidget& content, int width) {
  return content.hasHeightForWidth() ? content.heightForWidth(width) : content.sizeHint().height();
}

bool inside_scroller(const QWidget& widget) {
  const QWidget* parent = widget.parentWidget();
  return parent != nullptr &&
         (dynamic_cast<const Scroller*>(parent) != nullptr || inside_scroller(*parent));
}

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

int Scroller::heightForWidth(int width) const {
  constexpr int margins_and_bar = 80;
  if (window()->width() >= scaled(two_columns_width) + margins_and_bar || !inside_scroller(*this)) {
    return minimumSizeHint().height();
  }
  return whole_height(*widget(), width);
}

bool Scroller::event(QEvent* event) {
  const bool content_changed = event->type() == QEvent::LayoutRequest;
  if ((content_changed || event->type() == QEvent::Resize) && inside_scroller(*this)) {
    if (content_changed) {
      updateGeometry();
    }
    // A bar that has once come would stay, as the text beside it wraps into more lines.
    const bool fits = whole_height(*widget(), width()) <= height();
    setVerticalScrollBarPolicy(fits ? Qt::ScrollBarAlwaysOff : Qt::ScrollBarAsNeeded);
  }
  return QScrollArea::event(event);
}

int page_margin(int window_width) {
  return window_width < 640 ? 12 : 32;
}

void fill_page(QWidget& page, QLayout* content, int widest) {
  QWidget* sheet = group(content);
  sheet->setMaximumWidth(scaled(widest));
  // The sheet's share is so large that the sides get only what it cannot take.
  auto* scroller = new PageScroller(row(0, {Stretch{}, {sheet, 10'000}, Stretch{}}));
  page.setLayout(column(0, {scroller}));
  page.setFocusProxy(scroller);
}

}  // namespace ninefold::desktop

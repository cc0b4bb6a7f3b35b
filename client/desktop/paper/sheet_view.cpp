#include "client/desktop/paper/sheet_view.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/pages.hpp"
#include "client/desktop/theme/theme.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

/// Drawn large and then shrunk. Drawn small, every line would take a whole pixel, and the page
/// would look much darker than it prints.
QImage likeness_of(const Booklet& booklet, int page, QSize size) {
  constexpr int least_width = 1400;
  QImage large(size * std::max(1.0, static_cast<double>(least_width) / size.width()),
               QImage::Format_RGB32);
  large.fill(Qt::white);
  QPainter painter(&large);
  draw_page(painter, large.rect(), booklet, page);
  painter.end();
  return large.scaled(size, Qt::IgnoreAspectRatio, Qt::SmoothTransformation);
}

}  // namespace

SheetView::SheetView() {
  setAccessibleName(Text::tr("Preview of the page"));
  setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
}

void SheetView::show_page(std::shared_ptr<const Booklet> booklet, int page) {
  booklet_ = std::move(booklet);
  page_ = page;
  redraw();
}

QSize SheetView::sizeHint() const {
  return minimumSizeHint();
}

QSize SheetView::minimumSizeHint() const {
  return {220, 320};
}

QRect SheetView::sheet() const {
  const QRect desk = rect() - (QMargins() + 16);
  QRect place(QPoint(),
              page_size(booklet_->paper).sizePoints().scaled(desk.size(), Qt::KeepAspectRatio));
  place.moveCenter(desk.center());
  return place;
}

void SheetView::redraw() {
  // A drawing cannot be stopped, so changes that come in a rush wait for it, and count as one.
  outdated_ = drawing_.running();
  if (outdated_ || !isVisible() || sheet().isEmpty()) {
    return;
  }
  drawing_.start([booklet = booklet_, page = page_, size = sheet().size() * devicePixelRatio()](
                     const std::stop_token&) { return likeness_of(*booklet, page, size); },
                 [this](QImage image) {
                   image_ = std::move(image);
                   update();
                   if (outdated_) {
                     redraw();
                   }
                 });
}

void SheetView::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  draw_box(painter, rect(), control_radius, theme().window);
  draw_box(painter, sheet().adjusted(-1, 0, 1, 3), 3, QColor(0, 0, 0, 20));
  painter.fillRect(sheet(), Qt::white);
  painter.setRenderHint(QPainter::SmoothPixmapTransform);
  painter.drawImage(sheet(), image_);
}

void SheetView::resizeEvent(QResizeEvent* /*event*/) {
  redraw();
}

void SheetView::showEvent(QShowEvent* /*event*/) {
  redraw();
}

}  // namespace ninefold::desktop

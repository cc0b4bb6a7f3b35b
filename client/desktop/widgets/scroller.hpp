#pragma once

#include <QScrollArea>

namespace ninefold::desktop {

/// Lets content that is too tall scroll, under a slim bar. The arrows and Page Up and Down work
/// from anywhere inside it, and Tab brings each control into view.
class Scroller : public QScrollArea {
public:
  explicit Scroller(QLayout* content);

  /// Short, whatever the content: a layout with wrapped text takes this as the least height.
  [[nodiscard]] QSize sizeHint() const override;
};

/// Fills a page with content that keeps the page's margins, is centred once the window is wider
/// than `widest`, and scrolls when it must.
void fill_page(QWidget& page, QLayout* content, int widest = 1280);

}  // namespace ninefold::desktop

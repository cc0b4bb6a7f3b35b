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
  /// In a narrow window, one that lies inside another unrolls, and leaves the scrolling to that.
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override;

protected:
  bool event(QEvent* event) override;
};

/// What to give `columns` for the two columns of a page.
inline constexpr int two_columns_width = 720;

/// The room at each side of a page in a window that wide.
[[nodiscard]] int page_margin(int window_width);

/// Fills a page with content that keeps the page's margins, is centred once the window is wider
/// than `widest` (which grows with the text), and scrolls when it must.
void fill_page(QWidget& page, QLayout* content, int widest = 1280);

}  // namespace ninefold::desktop

#pragma once

#include <QImage>
#include <QWidget>
#include <memory>

#include "client/desktop/paper/booklet.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// One page as it will print, lying on a desk. It is drawn off the GUI thread.
class SheetView : public QWidget {
public:
  SheetView();

  void show_page(std::shared_ptr<const Booklet> booklet, int page);
  /// Whether what it shows is about to change.
  [[nodiscard]] bool drawing() const { return drawing_.running(); }

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void showEvent(QShowEvent* event) override;

private:
  [[nodiscard]] QRect sheet() const;
  void redraw();

  std::shared_ptr<const Booklet> booklet_ = std::make_shared<Booklet>();
  int page_ = 0;
  QImage image_;
  Job drawing_;
  bool outdated_ = false;  ///< A change has come since the drawing under way began.
};

}  // namespace ninefold::desktop

#pragma once

#include <QWidget>
#include <memory>

#include "client/desktop/paper/booklet.hpp"
#include "client/desktop/paper/sheet_view.hpp"
#include "client/desktop/parts/pager.hpp"

namespace ninefold::desktop {

/// A booklet to leaf through.
class PagePreview : public QWidget {
public:
  PagePreview();

  /// It stays at the page that it is on, if the booklet has that many.
  void show_booklet(Booklet booklet);

private:
  void turn(int pages);

  std::shared_ptr<const Booklet> booklet_ = std::make_shared<Booklet>();
  int page_ = 0;
  SheetView* sheet_ = new SheetView;
  Pager* pager_;
};

}  // namespace ninefold::desktop

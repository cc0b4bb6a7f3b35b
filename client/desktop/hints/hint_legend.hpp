#pragma once

#include <QWidget>
#include <vector>

#include "client/desktop/board/overlay.hpp"

namespace ninefold::desktop {

/// Says what the signs of an overlay mean. It is hidden while there are none.
class HintLegend : public QWidget {
public:
  HintLegend();

  void show_key(const Overlay& overlay, Technique technique);

private:
  class Item;

  std::vector<Item*> items_;
};

}  // namespace ninefold::desktop

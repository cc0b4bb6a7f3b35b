#pragma once

#include <functional>

#include "client/core/enter/collection.hpp"
#include "client/desktop/board/board_view.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/tile.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// One item of a collection: a small board with its level, or the reason that it cannot be read.
class PuzzleTile : public Tile {
public:
  explicit PuzzleTile(std::function<void()> pick);

  void present(const client::Collection::Item& item);

private:
  void conclude(const QString& words, Ink ink);

  BoardView* board_ = new BoardView;
  Label* title_ = new Label({}, Type::strong);
  Label* facts_ = paragraph();
  Label* verdict_ = paragraph();
  Job appraising_;
};

}  // namespace ninefold::desktop

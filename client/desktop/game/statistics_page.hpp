#pragma once

#include <vector>

#include "client/core/game/statistics.hpp"
#include "client/desktop/game/shape_choice.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/saves/stored.hpp"

namespace ninefold::desktop {

class Label;

/// The games finished alone, level by level, for one size and variant at a time.
class StatisticsPage : public Page {
public:
  explicit StatisticsPage(const Shell& shell);

  void refresh() override;

protected:
  void showEvent(QShowEvent* event) override;

private:
  class Row;

  const Shell& shell_;
  Stored<client::Statistics> statistics_;
  ShapeChoice shape_;
  Label* summary_;
  /// One for each level, `beyond` included.
  std::vector<Row*> rows_;
};

}  // namespace ninefold::desktop

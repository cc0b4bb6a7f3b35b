#pragma once

#include <functional>

#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"

namespace ninefold::desktop {

/// The foot of a long list: a note, and buttons for the pages on either side.
class Pager : public QWidget {
public:
  /// The rows on one page.
  static constexpr int page_length = 12;

  /// `turn` gets -1 or 1.
  Pager(const QString& back, const QString& forward, const std::function<void(int)>& turn);

  /// The buttons show only if there is another page.
  void present(const QString& note, bool has_before, bool has_after);

private:
  Label* note_ = new Label({}, Type::body, &Theme::quiet);
  Button* back_;
  Button* forward_;
};

}  // namespace ninefold::desktop

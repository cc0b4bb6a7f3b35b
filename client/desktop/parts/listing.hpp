#pragma once

#include <functional>
#include <vector>

#include "client/desktop/visit/query.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/table.hpp"

namespace ninefold::desktop {

/// A table that comes from the server or, in its place, why there is none: it is loading or empty,
/// the link is down, or the server refused.
class Listing : public QWidget {
public:
  struct Notice {
    QString title;
    QString detail;
  };

  Listing(std::vector<Table::Column> columns, Notice when_empty, std::function<void()> retry);

  /// `rows_of` turns the query's answer into rows.
  template <class Body>
  void present(const Query<Body>& query, bool online, const auto& rows_of) {
    if (const Body* body = query.body()) {
      show_rows(rows_of(*body));
    } else {
      show_absence(online, query.answer() ? &query.answer()->error() : nullptr);
    }
  }

private:
  void show_rows(std::vector<Table::Row> rows);
  void show_absence(bool online, const wire::Refusal* refusal);
  void show_notice(const Notice& notice, bool retry);

  Notice when_empty_;
  Table* table_;
  Label* title_ = new Label({}, Type::strong, &Theme::text, Label::Flow::wrap);
  Label* detail_ = paragraph();
  Button* retry_;
  QWidget* notice_;
};

}  // namespace ninefold::desktop

#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "client/core/enter/collection.hpp"
#include "client/desktop/enter/puzzle_tile.hpp"
#include "client/desktop/parts/pager.hpp"
#include "client/desktop/widgets/switch.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {

/// A collection of any length, a page at a time. It holds a few pages, and reads the others off the
/// GUI thread when they are turned to.
class PuzzleList : public QWidget {
public:
  PuzzleList(const std::function<void(const formats::Entry&)>& picked, std::function<void()> close);

  void open(const client::Collection& collection, const QString& name);

private:
  using Item = client::Collection::Item;

  void count();
  /// The tile in the place `sought` gets the keyboard, once it is read.
  void turn_to(std::int64_t page, std::optional<int> sought = std::nullopt);
  void go_to_number();
  void show_page();
  void show_summary();
  /// The block that holds the page.
  [[nodiscard]] client::Collection::Span span_wanted() const;
  /// The item in that place on the page, if there is one and it has been read.
  [[nodiscard]] const Item* item_at(int place) const;

  std::optional<client::Collection> collection_;
  std::optional<client::Collection::Tally> tally_;
  std::int64_t page_ = 0;
  std::optional<int> sought_;
  std::optional<client::Collection::Span> span_;
  std::vector<Item> block_;
  Job counting_;
  Job reading_;

  Label* name_ = new Label({}, Type::title);
  Label* summary_ = paragraph();
  Label* error_ = error_line();
  Switch* only_unreadable_;
  TextField* number_;
  Pager* pager_;
  std::vector<PuzzleTile*> tiles_;
};

}  // namespace ninefold::desktop

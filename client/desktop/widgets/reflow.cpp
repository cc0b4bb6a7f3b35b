#include "client/desktop/widgets/reflow.hpp"

#include <algorithm>
#include <functional>
#include <utility>
#include <vector>

#include "client/desktop/theme/fonts.hpp"
#include "engine/overloaded.hpp"

namespace ninefold::desktop {
namespace {

struct Piece {
  QLayoutItem* item;
  int share = 0;

  [[nodiscard]] bool spacer() const { return item->spacerItem() != nullptr; }
  [[nodiscard]] int least() const { return item->minimumSize().width(); }
  [[nodiscard]] int wanted() const { return item->sizeHint().width(); }
  [[nodiscard]] bool tall() const { return item->expandingDirections().testFlag(Qt::Vertical); }
  [[nodiscard]] int height_at(int width) const {
    return item->hasHeightForWidth() ? item->heightForWidth(width) : item->sizeHint().height();
  }
};

using Pieces = std::vector<Piece>;

/// Pieces side by side, each with its width.
struct PieceLine {
  Pieces pieces;
  std::vector<int> widths;
  int height = 0;

  [[nodiscard]] bool tall() const { return std::ranges::any_of(pieces, &Piece::tall); }
};

/// Deals `room` out by the pieces' shares. One whose part would be less than it has keeps that.
void deal_out(const Pieces& pieces, std::vector<int>& widths, int room) {
  std::vector<std::size_t> sharing;
  int shares = 0;
  for (std::size_t at = 0; at < pieces.size(); ++at) {
    if (pieces[at].share > 0) {
      sharing.push_back(at);
      shares += pieces[at].share;
    } else {
      room -= widths[at];
    }
  }
  // The neediest come first, so that the rest divide what these leave.
  std::ranges::stable_sort(sharing, std::greater(), [&](std::size_t at) {
    return static_cast<double>(widths[at]) / pieces[at].share;
  });
  for (const std::size_t at : sharing) {
    widths[at] = std::max(widths[at], room * pieces[at].share / shares);
    room -= widths[at];
    shares -= pieces[at].share;
  }
}

/// Lays its pieces out in lines. The two kinds differ in where they break them.
class LineLayout : public QLayout {
public:
  LineLayout(int spacing, std::initializer_list<Stacked> things) {
    setContentsMargins(0, 0, 0, 0);
    setSpacing(spacing);
    for (const Stacked& next : things) {
      const auto add_space = [this](int pixels) {
        pieces_.push_back({new QSpacerItem(pixels, 0)});
      };
      std::visit(
          Overloaded{[&](QWidget* widget) { pieces_.push_back({new QWidgetItem(widget)}); },
                     [&](QLayout* layout) {
                       addChildLayout(layout);
                       pieces_.push_back({layout});
                     },
                     [&](Stretch) { add_space(0); }, [&](Gap gap) { add_space(gap.pixels); }},
          next.thing);
      pieces_.back().share = next.share;
    }
  }
  LineLayout(const LineLayout&) = delete;
  LineLayout& operator=(const LineLayout&) = delete;
  ~LineLayout() override {
    for (const Piece& piece : std::exchange(pieces_, {})) {
      delete piece.item;
    }
  }

  void addItem(QLayoutItem* item) override {
    pieces_.push_back({item});
    invalidate();
  }
  [[nodiscard]] int count() const override { return static_cast<int>(pieces_.size()); }
  [[nodiscard]] QLayoutItem* itemAt(int index) const override {
    return index >= 0 && index < count() ? pieces_[index].item : nullptr;
  }
  QLayoutItem* takeAt(int index) override {
    QLayoutItem* item = itemAt(index);
    if (item) {
      pieces_.erase(pieces_.begin() + index);
    }
    return item;
  }

  [[nodiscard]] Qt::Orientations expandingDirections() const override {
    return std::ranges::any_of(shown(), &Piece::tall) ? Qt::Vertical : Qt::Orientations();
  }
  [[nodiscard]] QSize sizeHint() const override {
    const Pieces pieces = shown();
    int height = 0;
    for (const Piece& piece : pieces) {
      height = std::max(height, piece.item->sizeHint().height());
    }
    return QSize(span_of(pieces, &Piece::wanted), height).grownBy(contentsMargins());
  }
  [[nodiscard]] QSize minimumSize() const override {
    QSize least(0, 0);
    for (const Piece& piece : shown()) {
      least = least.expandedTo(piece.item->minimumSize());
    }
    return least.grownBy(contentsMargins());
  }
  [[nodiscard]] bool hasHeightForWidth() const override { return true; }
  [[nodiscard]] int heightForWidth(int width) const override {
    const QMargins margins = contentsMargins();
    return height_of(lines(width - margins.left() - margins.right())) + margins.top() +
           margins.bottom();
  }

  void setGeometry(const QRect& whole) override {
    QLayout::setGeometry(whole);
    const QRect room = contentsRect();
    const std::vector<PieceLine> all = lines(room.width());
    const int spare = std::max(room.height() - height_of(all), 0);
    const int tall = static_cast<int>(std::ranges::count_if(all, &PieceLine::tall));
    int y = room.top();
    for (const PieceLine& line : all) {
      const int height =
          all.size() == 1 ? room.height() : line.height + (line.tall() ? spare / tall : 0);
      int x = room.left();
      for (std::size_t at = 0; at < line.pieces.size(); ++at) {
        line.pieces[at].item->setGeometry({x, y, line.widths[at], height});
        x += line.widths[at] + (line.pieces[at].spacer() ? 0 : spacing());
      }
      y += height + spacing();
    }
  }

protected:
  [[nodiscard]] virtual std::vector<PieceLine> lines(int width) const = 0;

  [[nodiscard]] Pieces shown() const {
    Pieces pieces = pieces_;
    std::erase_if(pieces, [](const Piece& one) { return !one.spacer() && one.item->isEmpty(); });
    return pieces;
  }

  /// The width of the pieces side by side, each as wide as `measure` says.
  template <class Measure>
  [[nodiscard]] int span_of(const Pieces& pieces, Measure measure) const {
    int span = 0;
    for (const Piece& piece : pieces) {
      span += std::invoke(measure, piece) + (piece.spacer() ? 0 : spacing());
    }
    return std::max(span - spacing(), 0);
  }

  template <class Measure>
  [[nodiscard]] PieceLine line_of(Pieces pieces, int width, Measure measure) const {
    PieceLine line{.pieces = std::move(pieces)};
    for (const Piece& piece : line.pieces) {
      line.widths.push_back(std::min(std::invoke(measure, piece), width));
    }
    deal_out(line.pieces, line.widths,
             width - span_of(line.pieces, [](const Piece&) { return 0; }));
    for (std::size_t at = 0; at < line.pieces.size(); ++at) {
      line.height = std::max(line.height, line.pieces[at].height_at(line.widths[at]));
    }
    return line;
  }

private:
  [[nodiscard]] int height_of(const std::vector<PieceLine>& all) const {
    int height = 0;
    for (const PieceLine& line : all) {
      height += line.height + spacing();
    }
    return std::max(height - spacing(), 0);
  }

  Pieces pieces_;
};

class FlowLayout : public LineLayout {
public:
  using LineLayout::LineLayout;

protected:
  [[nodiscard]] std::vector<PieceLine> lines(int width) const override {
    std::vector<PieceLine> all;
    Pieces line;
    for (const Piece& piece : shown()) {
      line.push_back(piece);
      const bool follows = !std::ranges::all_of(line.begin(), line.end() - 1, &Piece::spacer);
      if (follows && !piece.spacer() && span_of(line, &Piece::wanted) > width) {
        line.pop_back();
        all.push_back(line_of(std::exchange(line, {piece}), width, &Piece::wanted));
      }
    }
    if (!line.empty()) {
      all.push_back(line_of(std::move(line), width, &Piece::wanted));
    }
    return all;
  }
};

class ColumnsLayout : public LineLayout {
public:
  ColumnsLayout(int spacing, int least_width, std::initializer_list<Stacked> things)
      : LineLayout(spacing, things), least_width_(scaled(least_width)) {}

protected:
  [[nodiscard]] std::vector<PieceLine> lines(int width) const override {
    const auto needed = [](const Piece& one) { return one.share > 0 ? one.least() : one.wanted(); };
    const Pieces pieces = shown();
    if (width >= std::max(least_width_, span_of(pieces, needed))) {
      return {line_of(pieces, width, needed)};
    }
    std::vector<PieceLine> all;
    for (const Piece& piece : pieces) {
      if (!piece.spacer()) {
        all.push_back(line_of({piece}, width, [&](const Piece&) { return width; }));
      }
    }
    return all;
  }

private:
  int least_width_;
};

}  // namespace

QLayout* flow(int spacing, std::initializer_list<Stacked> things) {
  return new FlowLayout(spacing, things);
}

QLayout* columns(int spacing, int least_width, std::initializer_list<Stacked> things) {
  return new ColumnsLayout(spacing, least_width, things);
}

}  // namespace ninefold::desktop

#include "client/desktop/paper/poster.hpp"

#include <QPainter>
#include <QtMath>

#include "client/desktop/paper/figure.hpp"
#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {
namespace {

class Poster {
public:
  explicit Poster(const Booklet& booklet)
      : title_(booklet.title.simplified()), figures_(figures_of(booklet, Figure::Face::puzzle)) {
    const std::vector<Figure> solutions = figures_of(booklet, Figure::Face::solution);
    figures_.insert(figures_.end(), solutions.begin(), solutions.end());
  }

  [[nodiscard]] QSize size() const {
    const qreal right = board(across() - 1).right() + margin;
    const qreal bottom = board(count() - 1).bottom() + margin;
    return (QSizeF(right, bottom) * pixels_per_unit).toSize();
  }

  void draw(QPainter& painter) const {
    painter.fillRect(QRect(QPoint(), size()), theme(Scheme::print).card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.scale(pixels_per_unit, pixels_per_unit);
    if (!title_.isEmpty()) {
      draw_masthead(painter, QRectF(QPointF(margin, margin), board(across() - 1).topRight()),
                    title_);
    }
    for (int place = 0; place < count(); ++place) {
      if (has_words()) {
        draw_figure_caption(painter, board(place), figures_[place]);
      }
      draw_figure(painter, board(place), figures_[place]);
    }
  }

private:
  static constexpr qreal pixels_per_unit = 1.5;
  static constexpr qreal side = 800;
  static constexpr qreal margin = 40;
  static constexpr qreal gap = 60;

  [[nodiscard]] int count() const { return static_cast<int>(figures_.size()); }
  [[nodiscard]] int across() const { return count() <= 3 ? count() : qCeil(qSqrt(count())); }
  [[nodiscard]] bool has_words() const { return count() > 1 || !title_.isEmpty(); }

  [[nodiscard]] QRectF board(int place) const {
    const qreal words = has_words() ? figure_caption_height : 0;
    const qreal top = margin + (title_.isEmpty() ? 0 : masthead_height) + words;
    const int line = place / across();
    return {margin + place % across() * (side + gap), top + line * (side + gap + words), side,
            side};
  }

  QString title_;
  std::vector<Figure> figures_;
};

}  // namespace

QSize poster_size(const Booklet& booklet) {
  return Poster(booklet).size();
}

void draw_poster(QPainter& painter, const Booklet& booklet) {
  painter.save();
  Poster(booklet).draw(painter);
  painter.restore();
}

}  // namespace ninefold::desktop

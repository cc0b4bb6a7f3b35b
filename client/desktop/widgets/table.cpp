#include "client/desktop/widgets/table.hpp"

#include <QPainter>
#include <algorithm>
#include <cmath>
#include <utility>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {
namespace {

constexpr int table_row_height = 40;
constexpr int table_margin = 8;
constexpr int column_gap = 12;
constexpr int note_gap = 8;
/// Below this, the note gives way to the text.
constexpr qreal least_text_width = 128;

QFont field_font(bool own) {
  return font_for(own ? Type::strong : Type::body);
}

void draw_number_field(QPainter& painter, QRectF box, const Table::Field& field, bool own) {
  if (!field.note.isEmpty()) {
    painter.setFont(field_font(field.note_ink != &Theme::quiet));
    painter.setPen(theme().*field.note_ink);
    draw_figures(painter, box, Qt::AlignRight, field.note);
    box.setRight(box.right() - figures_width(painter.font(), field.note) - note_gap);
  }
  painter.setFont(field_font(own));
  painter.setPen(theme().text);
  draw_figures(painter, box, Qt::AlignRight, field.text);
}

void draw_text_field(QPainter& painter, QRectF box, const Table::Field& field, bool own) {
  if (field.racer) {
    const QRectF dot(box.left(), box.center().y() - 5, 10, 10);
    draw_box(painter, dot, 5, theme().racer(field.racer->first, field.racer->second));
    box.setLeft(dot.right() + note_gap);
  }
  const QFont note_font = font_for(Type::small);
  const qreal note_width =
      field.note.isEmpty() ? 0 : QFontMetricsF(note_font).horizontalAdvance(field.note) + note_gap;
  const qreal text_width =
      std::min(QFontMetricsF(field_font(own)).horizontalAdvance(field.text) + 1,
               std::max(box.width() - note_width - 1, std::min(box.width(), least_text_width)));
  painter.setFont(field_font(own));
  painter.setPen(theme().text);
  draw_elided(painter, QRectF(box.topLeft(), QSizeF(text_width, box.height())), Qt::AlignLeft,
              field.text);
  if (text_width + note_width <= box.width()) {
    painter.setFont(note_font);
    painter.setPen(theme().*field.note_ink);
    painter.drawText(box.adjusted(text_width + note_gap, 2, 0, 0), Qt::AlignVCenter, field.note);
  }
}

}  // namespace

Table::Table(std::vector<Column> columns) : columns_(std::move(columns)) {
  setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
}

void Table::set_rows(std::vector<Row> rows) {
  rows_ = std::move(rows);
  QStringList spoken;
  for (const Row& line : rows_) {
    QStringList words;
    for (const Field& field : line.fields) {
      words << (field.text + ' ' + field.note).trimmed();
    }
    spoken << words.join(", ");
  }
  setAccessibleDescription(spoken.join('\n'));
  updateGeometry();
  update();
}

int Table::heading_height() const {
  const auto titled = [](const Column& column) { return !column.title.isEmpty(); };
  return std::ranges::any_of(columns_, titled) ? 32 : 0;
}

QSize Table::sizeHint() const {
  return {240, heading_height() + static_cast<int>(rows_.size()) * table_row_height};
}

std::vector<QRectF> Table::boxes(const QRectF& line) const {
  qreal spare = line.width() - 2 * table_margin + column_gap;
  int sharing = 0;
  for (const Column& column : columns_) {
    spare -= column.width + column_gap;
    sharing += column.width == 0 ? 1 : 0;
  }
  std::vector<QRectF> all;
  qreal x = line.left() + table_margin;
  for (const Column& column : columns_) {
    const qreal width = column.width == 0 ? std::floor(spare / sharing) : column.width;
    all.emplace_back(x, line.top(), width, line.height());
    x += width + column_gap;
  }
  return all;
}

void Table::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setFont(font_for(12, QFont::DemiBold));
  painter.setPen(theme().quiet);
  const std::vector<QRectF> titles = boxes(QRectF(0, 0, width(), heading_height()));
  for (std::size_t at = 0; at < columns_.size(); ++at) {
    draw_elided(painter, titles[at], columns_[at].figures ? Qt::AlignRight : Qt::AlignLeft,
                columns_[at].title);
  }

  QRect line(0, heading_height(), width(), table_row_height);
  for (const auto& [fields, own] : rows_) {
    if (own) {
      painter.fillRect(line, theme().peers);
    }
    if (line.top() > 0) {
      painter.fillRect(line.left(), line.top(), line.width(), 1, theme().thin_line);
    }
    const std::vector<QRectF> places = boxes(line);
    for (std::size_t at = 0; at < columns_.size(); ++at) {
      (columns_[at].figures ? draw_number_field : draw_text_field)(painter, places[at], fields[at],
                                                                   own);
    }
    line.translate(0, table_row_height);
  }
}

}  // namespace ninefold::desktop

#include "client/desktop/widgets/label.hpp"

#include <QPainter>
#include <QtMath>
#include <algorithm>

namespace ninefold::desktop {
namespace {

/// A font's own capitals go letter for letter, and so leave "ß" as it is.
QString as_lettered(const QLabel& label) {
  return label.font().capitalization() == QFont::AllUppercase ? label.text().toUpper()
                                                              : label.text();
}

}  // namespace

Label::Label(const QString& text, Type type, Ink ink, Flow flow) : ink_(ink), flow_(flow) {
  setTextFormat(Qt::PlainText);
  setFont(font_for(type));
  setWordWrap(flow == Flow::wrap);
  setText(text);
}

void Label::set_ink(Ink ink) {
  if (ink != ink_) {
    ink_ = ink;
    update();
  }
}

void Label::say(const QString& text) {
  setText(text);
  setVisible(!text.isEmpty());
}

QSize Label::sizeHint() const {
  if (flow_ == Flow::wrap) {
    return QLabel::sizeHint();
  }
  const qreal width = flow_ == Flow::figures
                          ? figures_width(font(), text())
                          : QFontMetricsF(font()).horizontalAdvance(as_lettered(*this));
  return {qCeil(width) + 1, fontMetrics().height() + 2};
}

QSize Label::minimumSizeHint() const {
  constexpr int narrowest = 24;
  const QSize whole = flow_ == Flow::wrap ? QLabel::minimumSizeHint() : sizeHint();
  return flow_ == Flow::figures ? whole : QSize(std::min(whole.width(), narrowest), whole.height());
}

int Label::heightForWidth(int width) const {
  if (flow_ != Flow::wrap) {
    return -1;
  }
  const QMargins margins = contentsMargins();
  return wrapped_height(font(), width - margins.left() - margins.right(), text()) + margins.top() +
         margins.bottom();
}

void Label::paintEvent(QPaintEvent* /*event*/) {
  QPainter painter(this);
  painter.setPen(theme().*ink_);
  switch (flow_) {
    case Flow::elide: draw_elided(painter, contentsRect(), alignment(), as_lettered(*this)); break;
    case Flow::figures: draw_figures(painter, contentsRect(), alignment(), text()); break;
    case Flow::wrap: draw_wrapped(painter, contentsRect(), alignment(), text()); break;
  }
}

Label* caption(const QString& text) {
  return new Label(text, Type::caption, &Theme::quiet);
}

Label* paragraph(const QString& text, Ink ink) {
  return new Label(text, Type::body, ink, Label::Flow::wrap);
}

Label* error_line() {
  Label* line = paragraph({}, &Theme::wrong);
  line->hide();
  return line;
}

}  // namespace ninefold::desktop

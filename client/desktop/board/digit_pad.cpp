#include "client/desktop/board/digit_pad.hpp"

#include <QPainter>
#include <algorithm>
#include <utility>

#include "client/desktop/board/renderer.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/shapes.hpp"

namespace ninefold::desktop {

class DigitPad::Key : public Pressable {
public:
  struct Face {
    std::optional<int> left;
    client::Mode mode = client::Mode::digit;
    bool armed = false;
    bool locked = false;

    friend bool operator==(const Face&, const Face&) = default;
  };

  Key(Digit digit, std::function<void()> action)
      : Pressable(QChar(digit.symbol()), std::move(action)), digit_(digit) {
    setFocusPolicy(Qt::NoFocus);
  }

  void set_face(const Face& face) {
    if (face != face_) {
      face_ = face;
      setAccessibleDescription(face.left ? Text::tr("%n left", "of a digit", *face.left)
                                         : QString());
      update();
    }
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    const Theme& t = theme();
    QPainter painter(this);
    draw_box(painter, rect(), control_radius, ground(), t.thin_line);
    if (face_.armed) {
      draw_focus_ring(painter, rect(), control_radius, t.accent);
    }
    const bool counts = face_.left && face_.mode != client::Mode::colour;
    const bool small = face_.mode != client::Mode::digit;
    const int middle = height() / 2;
    painter.setPen(ink());
    painter.setFont(font_for(std::min(grown(small ? 15 : 22), width() * 2 / 3), QFont::DemiBold));
    QRect digit_area(0, middle - grown(counts ? 21 : 14), width(), grown(28));
    QRect count_area(0, middle + grown(6), width(), grown(14));
    if (counts && height() < 40) {  // A low key has its count beside the digit.
      digit_area = QRect(2, 0, width() * 3 / 5, height());
      count_area = QRect(width() * 11 / 20, middle - 3, width() * 2 / 5, 14);
    }
    painter.drawText(digit_area, Qt::AlignCenter, label());
    if (counts) {
      painter.setPen(t.quiet);
      painter.setFont(count_font());
      painter.drawText(count_area, Qt::AlignCenter, count_text(count_area.width()));
    }
  }

private:
  /// A length on a key of the usual height, for a key that is taller.
  [[nodiscard]] int grown(int pixels) const { return std::max(pixels, pixels * height() / 56); }
  [[nodiscard]] QFont count_font() const { return font_for(grown(11), QFont::Normal); }

  [[nodiscard]] bool spent() const {
    return !isEnabled() || face_.locked || (face_.left == 0 && face_.mode != client::Mode::colour);
  }

  [[nodiscard]] QString count_text(int room) const {
    if (face_.left == 0) {
      return "✓";
    }
    const QString words = accessibleDescription();
    const bool fits = QFontMetrics(count_font()).horizontalAdvance(words) <= room - 14;
    return fits ? words : QString::number(*face_.left);
  }

  [[nodiscard]] QColor ground() const {
    const Theme& t = theme();
    if (face_.mode == client::Mode::colour && isEnabled()) {
      return cell_colour(digit_.value(), t);
    }
    if (face_.armed || isDown()) {
      return t.same_digit;
    }
    if (spent()) {
      return t.window;
    }
    return underMouse() ? t.peers : t.card;
  }

  [[nodiscard]] QColor ink() const {
    const Theme& t = theme();
    if (spent()) {
      return blend(t.quiet, t.window, 0.25F);
    }
    const bool plain = face_.mode == client::Mode::corner || face_.mode == client::Mode::colour;
    return plain ? t.text : t.accent;
  }

  Digit digit_;
  Face face_;
};

DigitPad::DigitPad(InputSink sink) : sink_(std::move(sink)) {
  setAccessibleName(Text::tr("Digits"));
  for (const Digit digit : DigitSet::up_to(max_size)) {
    keys_.push_back(new Key(digit, [this, digit] { press(digit); }));
    keys_.back()->setParent(this);
  }
}

void DigitPad::show_board(const client::Board& board, bool locked) {
  const client::Mode mode = board.mode();
  const bool colours = mode == client::Mode::colour;
  const CellSet& selected = board.selection().cells();
  armed_ = board.armed();
  arms_ = armed_ || (colours ? selected : selected - board.fixed()).empty();
  set_size(board.layout().size());
  for (const Digit digit : board.layout().digits()) {
    keys_[digit.index()]->setEnabled(!colours || digit.value() <= client::colour_count);
    keys_[digit.index()]->set_face({.left = board.left(digit),
                                    .mode = mode,
                                    .armed = armed_ == digit,
                                    .locked = locked && mode == client::Mode::digit});
  }
}

void DigitPad::show_keys(int size) {
  set_size(size);
  arms_ = false;
  for (Key* key : keys_) {
    key->setEnabled(true);
    key->set_face({});
  }
}

void DigitPad::show_blank(int size) {
  set_size(size);
  for (Key* key : keys_) {
    key->setEnabled(false);
    key->set_face({});
  }
}

QWidget* DigitPad::key(Digit digit) const {
  return keys_[digit.index()];
}

void DigitPad::resizeEvent(QResizeEvent* /*event*/) {
  const int rows = crowded(size_, width()) && height() >= two_rows_height ? 2 : 1;
  const int across = size_ / rows;
  const int gap = std::clamp(width() / size_ / 10, 2, 6);
  const int pitch = (height() + gap) / rows;
  const auto edge = [&](int before) { return (width() + gap) * before / across; };
  for (int i = 0; i < max_size; ++i) {
    const int place = i % across;
    keys_[i]->setGeometry(edge(place), i / across * pitch, edge(place + 1) - edge(place) - gap,
                          pitch - gap);
    keys_[i]->setVisible(i < size_);
  }
}

void DigitPad::set_size(int size) {
  if (std::exchange(size_, size) != size) {
    resizeEvent(nullptr);
    updateGeometry();
  }
}

void DigitPad::press(Digit digit) {
  if (arms_) {
    sink_(client::input::Arm{armed_ == digit ? std::nullopt : std::optional(digit)});
  } else {
    sink_(client::input::Press{digit});
  }
}

}  // namespace ninefold::desktop

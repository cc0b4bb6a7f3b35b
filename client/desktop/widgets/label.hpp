#pragma once

#include <QLabel>
#include <cstdint>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {

/// Text that is never read as markup, and never widens the layout that it is in.
class Label : public QLabel {
public:
  enum class Flow : std::uint8_t {
    elide,    ///< One line, cut short with "…".
    wrap,     ///< As many lines as it takes.
    figures,  ///< One whole line, with fixed-width digits.
  };

  explicit Label(const QString& text = {}, Type type = Type::body, Ink ink = &Theme::text,
                 Flow flow = Flow::elide);

  void set_ink(Ink ink);
  /// Sets the text, and takes no room while that is empty.
  void say(const QString& text);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;
  [[nodiscard]] int heightForWidth(int width) const override;

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Ink ink_;
  Flow flow_;
};

/// Small quiet capitals, over a card or a control.
[[nodiscard]] Label* caption(const QString& text = {});
/// Running text.
[[nodiscard]] Label* paragraph(const QString& text = {}, Ink ink = &Theme::quiet);
/// A place for an error, hidden until it has one to `say`.
[[nodiscard]] Label* error_line();

}  // namespace ninefold::desktop

#pragma once

#include <QAbstractButton>
#include <cstdint>
#include <functional>

namespace ninefold::desktop {

/// A control that is pressed with the mouse, Space or Enter. A click leaves the keyboard's focus
/// where it was.
class Pressable : public QAbstractButton {
public:
  explicit Pressable(const QString& label, std::function<void()> action);

  /// Plain text: an ampersand is shown, and makes no shortcut.
  void set_label(const QString& label);
  [[nodiscard]] const QString& label() const { return label_; }

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  QString label_;
};

class Button : public Pressable {
public:
  enum class Look : std::uint8_t {
    plain,    ///< Outlined.
    primary,  ///< The one obvious next action.
    quiet,    ///< Only words, until the pointer is on it.
    danger,   ///< Confirms what cannot be undone.
  };
  enum class Height : std::uint8_t { small = 32, normal = 40, large = 48 };

  Button(const QString& label, std::function<void()> action, Look look = Look::plain,
         Height height = Height::normal);

  void set_look(Look look);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

protected:
  /// Marks it as one that opens a menu.
  void show_chevron() { chevron_room_ = 18; }
  void paintEvent(QPaintEvent* event) override;

private:
  Look look_;
  Height height_;
  int chevron_room_ = 0;
};

}  // namespace ninefold::desktop

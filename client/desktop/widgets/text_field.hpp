#pragma once

#include <QLineEdit>
#include <functional>

namespace ninefold::desktop {

/// One line to type in. Pasting a link of ours into it is left to the window, which opens it.
class TextField : public QLineEdit {
public:
  /// `name` is for screen readers, and `submit` is what Enter does.
  TextField(const QString& name, std::function<void()> submit);

  [[nodiscard]] std::string utf8() const { return text().toStdString(); }

protected:
  bool event(QEvent* event) override;
  void paintEvent(QPaintEvent* event) override;
};

/// A field that shows dots.
[[nodiscard]] TextField* password_field(const QString& name, std::function<void()> submit);

/// A control under its accessible name as a caption, and over a hint if there is one.
[[nodiscard]] QWidget* captioned(QWidget* control, QWidget* hint = nullptr);

}  // namespace ninefold::desktop

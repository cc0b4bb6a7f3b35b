#pragma once

#include <QStringList>
#include <QWidget>
#include <functional>

namespace ninefold::desktop {

/// One choice among a few, side by side, in more lines than one if it must. It is one stop for Tab,
/// and the arrows choose.
class Segmented : public QWidget {
public:
  /// `chosen` hears what the player picks, and nothing of `set_current`. `name` is for screen
  /// readers.
  Segmented(const QString& name, QStringList choices, std::function<void(int)> chosen);

  [[nodiscard]] const QStringList& choices() const { return choices_; }
  [[nodiscard]] int current() const { return current_; }
  /// An index that is out of range marks no choice.
  void set_current(int index);

  [[nodiscard]] QRect segment(int index) const;
  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

protected:
  void paintEvent(QPaintEvent* event) override;
  void resizeEvent(QResizeEvent* event) override;
  void mousePressEvent(QMouseEvent* event) override;
  void keyPressEvent(QKeyEvent* event) override;

private:
  [[nodiscard]] int words_width(int first, int count) const;
  [[nodiscard]] int count() const { return static_cast<int>(choices_.size()); }
  [[nodiscard]] int lines() const { return (count() + per_line_ - 1) / per_line_; }
  [[nodiscard]] bool fits(int per_line) const;
  void choose(int index);

  QStringList choices_;
  std::function<void(int)> chosen_;
  int current_ = 0;
  int per_line_;
};

}  // namespace ninefold::desktop

#pragma once

#include <QWidget>

namespace ninefold::desktop {

/// Lies over an empty board, and says why the puzzle is not there.
class Curtain : public QWidget {
public:
  explicit Curtain(QWidget* board);

  /// A `headline` of a character or two is drawn very large.
  void say(const QString& headline, const QString& detail);
  [[nodiscard]] const QString& headline() const { return headline_; }

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  QString headline_;
  QString detail_;
};

}  // namespace ninefold::desktop

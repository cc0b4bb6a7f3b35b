#pragma once

#include <QProgressBar>

namespace ninefold::desktop {

/// A thin line that fills.
class ProgressBar : public QProgressBar {
public:
  /// `name` is for screen readers.
  explicit ProgressBar(const QString& name);

  void set_progress(int done, int total);

protected:
  void paintEvent(QPaintEvent* event) override;
};

}  // namespace ninefold::desktop

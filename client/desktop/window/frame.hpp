#pragma once

#include <QTimer>
#include <QWidget>

#include "client/desktop/settings/settings.hpp"

namespace ninefold::desktop {

/// The place and size of a window, remembered apart for the ordinary and the compact one.
class Frame : public QObject {
public:
  static constexpr QSize usual_size{1200, 780};
  static constexpr QSize smallest_size{360, 640};
  static constexpr QSize compact_size{400, 400};
  static constexpr QSize smallest_compact_size{240, 240};

  /// Puts the window where it last was. Both must outlive the frame.
  Frame(QWidget& window, Settings& settings, bool compact);
  Frame(const Frame&) = delete;
  Frame& operator=(const Frame&) = delete;
  ~Frame() override;

  [[nodiscard]] bool compact() const { return compact_; }
  void set_compact(bool compact);

protected:
  bool eventFilter(QObject* watched, QEvent* event) override;

private:
  [[nodiscard]] QByteArray Preferences::* geometry() const;
  void restore();
  void remember();

  QWidget& window_;
  Settings& settings_;
  bool compact_;
  QTimer rest_;  ///< Runs from the last move or resize until it is written down.
};

}  // namespace ninefold::desktop

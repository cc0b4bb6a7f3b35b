#include "client/desktop/window/frame.hpp"

#include <QEvent>
#include <QScreen>
#include <chrono>

namespace ninefold::desktop {

Frame::Frame(QWidget& window, Settings& settings, bool compact)
    : window_(window), settings_(settings), compact_(compact) {
  rest_.setSingleShot(true);
  rest_.setInterval(std::chrono::milliseconds(500));
  rest_.callOnTimeout([this] { remember(); });
  restore();
  window_.installEventFilter(this);
}

Frame::~Frame() {
  if (rest_.isActive()) {
    remember();
  }
}

void Frame::set_compact(bool compact) {
  if (compact != compact_) {
    remember();
    compact_ = compact;
    restore();
  }
}

bool Frame::eventFilter(QObject* /*watched*/, QEvent* event) {
  const QEvent::Type type = event->type();
  if (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange) {
    rest_.start();
  }
  return false;
}

QByteArray Preferences::* Frame::geometry() const {
  return compact_ ? &Preferences::compact_geometry : &Preferences::window_geometry;
}

void Frame::restore() {
  const QSize screen = window_.screen()->availableSize();
  window_.setWindowState(Qt::WindowNoState);
  window_.setMinimumSize((compact_ ? smallest_compact_size : smallest_size).boundedTo(screen));
  if (!window_.restoreGeometry(settings_.preferences().*geometry())) {
    window_.resize((compact_ ? compact_size : usual_size).boundedTo(screen));
  }
}

void Frame::remember() {
  rest_.stop();
  Preferences preferences = settings_.preferences();
  preferences.*geometry() = window_.saveGeometry();
  settings_.prefer(preferences);
}

}  // namespace ninefold::desktop

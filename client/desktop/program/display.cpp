#include "client/desktop/program/display.hpp"

#include <QApplication>
#include <cstdlib>
#include <iostream>

namespace ninefold::desktop {
namespace {

QString why_no_display() {
  const QString platform = qEnvironmentVariable("QT_QPA_PLATFORM");
  const QString x11 = qEnvironmentVariable("DISPLAY");
  const QString wayland = qEnvironmentVariable("WAYLAND_DISPLAY");
  if (!platform.isEmpty() && platform != "xcb") {
    return "Qt cannot start the platform \"" + platform + "\" that QT_QPA_PLATFORM names.";
  }
  if (!x11.isEmpty()) {
    return "The display \"" + x11 + "\" that DISPLAY names cannot be opened.";
  }
  if (!wayland.isEmpty()) {
    return "The Wayland display \"" + wayland +
           "\" cannot be opened, which takes a running compositor and the package qt6-wayland.";
  }
  return "There is no display to open a window on, as neither DISPLAY nor WAYLAND_DISPLAY is set.";
}

/// Qt's own account of the failure is many lines about plug-ins.
void stop_on_fatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& /*text*/) {
  if (type == QtFatalMsg) {
    std::cerr << why_no_display().toStdString() << '\n';
    std::_Exit(EXIT_FAILURE);
  }
}

}  // namespace

std::unique_ptr<QApplication> open_display(int& argc, char** argv) {
  const QtMessageHandler usual = qInstallMessageHandler(stop_on_fatal);
  auto application = std::make_unique<QApplication>(argc, argv);
  qInstallMessageHandler(usual);
  return application;
}

}  // namespace ninefold::desktop

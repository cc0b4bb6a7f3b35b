#pragma once

#include <QString>
#include <QWidget>

namespace ninefold::desktop {

/// What fills the window under its top bar. A page is made when it is first shown, and made anew
/// after a change of language or text size. It runs no timer while it is hidden.
class Page : public QWidget {
public:
  /// Called just before the page is shown, and after each change in the session or the preferences
  /// while it shows.
  virtual void refresh() = 0;
  /// Fetches what the page shows. Called as it is shown; on a visit's page, only while online, and
  /// again when the link has mended.
  virtual void reload() {}
  /// In the compact window, which has no top bar, a page leaves out all that it can.
  virtual void set_compact(bool /*compact*/) {}

  /// Words that take the place of the top bar's tabs, on a page that wants all the attention.
  [[nodiscard]] virtual QString bar_heading() const { return {}; }
  /// The page's own controls for the right end of the top bar, which adopts them. Where they do not
  /// fit, they get a line of their own.
  [[nodiscard]] virtual QWidget* bar_controls() { return nullptr; }
};

}  // namespace ninefold::desktop

#pragma once

#include <memory>
#include <optional>
#include <string>

#include "client/desktop/visit/destination.hpp"
#include "client/desktop/window/page_stack.hpp"
#include "client/desktop/window/route.hpp"
#include "client/desktop/window/top_bar.hpp"

namespace ninefold::desktop {

/// What the command line asks for.
struct Launch {
  /// With none, the window returns to the last server.
  std::optional<Destination> destination;
  /// See Arrival::guest_name. It is for the first server only.
  std::string guest_name;
};

/// The one window: a top bar over the page that the visit calls for.
class Window : public QWidget {
public:
  static constexpr QSize usual_size{1200, 780};
  static constexpr QSize smallest_size{900, 620};

  /// The storage must outlive it.
  Window(Storage& storage, Launch launch);
  Window(const Window&) = delete;
  Window& operator=(const Window&) = delete;
  ~Window() override;

  [[nodiscard]] Screen screen_shown() const { return screen_; }
  /// Null when no server is chosen.
  [[nodiscard]] const Visit* visit() const { return visit_.get(); }

protected:
  bool event(QEvent* event) override;

private:
  [[nodiscard]] Shell make_shell();
  void open(const QString& text, Given given, const Complaint& complain);
  void travel(const Destination& destination, const Complaint& complain);
  void follow_invite(const proto::Invite& invite, const Complaint& complain);
  /// Takes effect on the event loop's next turn, as the caller may be a page of the present visit.
  void arrive(std::optional<Arrival> arrival);
  void begin_visit(std::optional<Arrival> arrival);
  void hear(bool news);
  void refresh();
  void fit_banners();
  void apply_preferences();

  Storage& storage_;
  std::string guest_name_;
  Shell shell_;
  Complaint announce_;
  std::unique_ptr<Visit> visit_;
  std::unique_ptr<PageStack> pages_;
  Route route_;
  Screen screen_ = Screen::welcome;
  TopBar* bar_;
  Banner* stopped_;
  Banner* notice_;
  QWidget* banners_;
};

}  // namespace ninefold::desktop

#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/board/board_view.hpp"
#include "client/desktop/window/window.hpp"
#include "tests/support/qt/stage.hpp"

namespace ninefold::desktop {

/// Someone at a computer of their own, who knows only what the window shows and acts only by key
/// and mouse. Each action first waits for its control. One that never comes throws, with the text
/// on screen.
class Player {
public:
  /// Starts the program, which by itself needs no server.
  explicit Player(Launch launch = {});
  /// Starts it as `ninefold INVITE --name NAME`, and waits to be signed in.
  explicit Player(const std::string& name, const proto::Invite& invite = shared_server().invite());

  void quit();
  /// Quits, and starts the program again with the same files.
  void restart(Launch launch = {});
  [[nodiscard]] Window& window() { return *window_; }
  /// A short cut to a page or a game: `shell().go(Screen::learn)`, `shell().play(state)`.
  [[nodiscard]] const Shell& shell() const { return window_->shell(); }
  /// Holds all of this player's files, among them `shell().data_folder`.
  [[nodiscard]] const std::filesystem::path& folder() const { return folder_.path(); }

  /// Presses the button or switch with that label, after scrolling to it.
  void click(const QString& label);
  /// Opens the menu of the button with that label, and picks an item.
  void pick(const QString& button, const QString& item);
  /// A click, by way of the window, on a point of a widget. That is worked out after scrolling.
  void click_at(QWidget& widget, const std::function<QPoint()>& point,
                Qt::KeyboardModifiers modifiers = {});
  void choose(const QString& control, const QString& choice);
  /// Replaces the text of the field with that accessible name.
  void type(const QString& field, const QString& text);
  void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
  /// Ctrl+V, with this on the clipboard.
  void paste(const QString& text);
  /// Drops a file on the window.
  void drop(const std::filesystem::path& file);

  /// Runs the event loop until `holds`. `wanted` names it in the failure.
  void require(const QString& wanted, const std::function<bool()>& holds) const;
  /// Waits for a widget of that type to show, and to pass the test.
  template <class T>
  T& reach(
      const QString& wanted,
      const std::function<bool(const T&)>& test = [](const T&) { return true; }) const {
    T* found = nullptr;
    require(wanted, [&] { return (found = find_widget<T>(*window_, test)) != nullptr; });
    return *found;
  }
  /// Gives this player's window the keyboard.
  void activate();

  /// Every word on show, with a line for each label, button and row.
  [[nodiscard]] QString text() const;
  [[nodiscard]] bool sees(const QString& words) const { return text().contains(words); }
  void await(const QString& words) const;
  void await(Screen screen) const;
  /// The choice that is marked.
  [[nodiscard]] QString chosen(const QString& control) const;

  void register_as(const QString& name, const QString& password);
  /// Opens a room on Easy, and returns its invite.
  QString host();
  void join(const QString& invite);

  /// Waits for the countdown to end.
  [[nodiscard]] const BoardPicture& board() const;
  /// Worked out from the givens on screen.
  [[nodiscard]] Grid solution() const;
  [[nodiscard]] std::vector<Cell> blanks() const;
  void enter(Cell cell, Digit digit);
  /// Enters that many right digits, and waits for their verdicts.
  void solve(std::size_t cells = max_cells);
  void give_up();

  /// Checks that all on show fits the window at each size, in each theme, and leaves it at the last
  /// size. With a folder in $NINEFOLD_SCREENSHOTS, it also saves a picture of each there.
  void inspect(const QString& name,
               const std::vector<QSize>& sizes = {Window::smallest_size, Window::usual_size});
  /// The labels and buttons that end in "…" for want of room.
  [[nodiscard]] QStringList cut_short() const;

private:
  test::TemporaryFolder folder_;
  std::optional<Storage> storage_;
  std::optional<Settings> settings_;
  std::optional<Window> window_;
};

/// Brings the guests to the host's new room, and starts a race between them all.
void start_race(Player& host, const std::vector<Player*>& guests);

}  // namespace ninefold::desktop

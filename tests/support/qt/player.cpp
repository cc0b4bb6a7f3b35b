#include "tests/support/qt/player.hpp"

#include <QApplication>
#include <QClipboard>
#include <QDropEvent>
#include <QLayout>
#include <QMenu>
#include <QMimeData>
#include <QScrollArea>
#include <QScrollBar>
#include <QTest>
#include <algorithm>
#include <stdexcept>
#include <utility>

#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/race/racer_card.hpp"
#include "client/desktop/widgets/segmented.hpp"
#include "client/desktop/widgets/table.hpp"
#include "client/desktop/widgets/text_field.hpp"
#include "engine/solver/solver.hpp"

namespace ninefold::desktop {
namespace {

QString words_of(const QWidget& widget) {
  if (const auto* label = dynamic_cast<const QLabel*>(&widget)) {
    return label->text();
  }
  if (const auto* button = dynamic_cast<const Pressable*>(&widget)) {
    return button->label();
  }
  if (const auto* card = dynamic_cast<const RacerCard*>(&widget)) {
    return card->racer().name + ": " + card->racer().status;
  }
  return widget.accessibleDescription();
}

/// Each round lays out one more level of what a change has touched.
void settle_layouts() {
  for (int round = 0; round < 8; ++round) {
    QApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
  }
}

void scroll_to(const QWidget& widget, QPoint point) {
  for (QWidget* outer = widget.parentWidget(); outer; outer = outer->parentWidget()) {
    auto* scroller = dynamic_cast<QScrollArea*>(outer);
    if (scroller != nullptr && scroller->widget()->isAncestorOf(&widget) &&
        !widget.visibleRegion().contains(point)) {
      const QPoint spot = widget.mapTo(scroller->widget(), point);
      scroller->ensureVisible(spot.x(), spot.y());
    }
  }
}

void expect_to_fit(const Window& window, const QString& name) {
  for (const QWidget* widget : window.findChildren<QWidget*>()) {
    if (!widget->isVisible() || widget->window() != &window) {
      continue;
    }
    const std::string what = (name + ": " + words_of(*widget)).toStdString();
    EXPECT_LE(widget->mapTo(&window, widget->rect().topRight()).x(), window.width()) << what;
    if (const auto* scroller = dynamic_cast<const QScrollArea*>(widget)) {
      EXPECT_EQ(scroller->horizontalScrollBar()->maximum(), 0) << what;
    } else if (const auto* label = dynamic_cast<const QLabel*>(widget)) {
      EXPECT_EQ(label->textFormat(), Qt::PlainText) << what;
    } else if (dynamic_cast<const Button*>(widget) || dynamic_cast<const Segmented*>(widget)) {
      EXPECT_GE(widget->width(), widget->minimumSizeHint().width()) << what;
    }
  }
}

void inspect_in_each_theme(Window& window, const QString& name) {
  const QString folder = qEnvironmentVariable("NINEFOLD_SCREENSHOTS");
  const Scheme usual = theme().scheme;
  for (const auto& [scheme, ending] :
       {std::pair(Scheme::light, "-light.png"), std::pair(Scheme::dark, "-dark.png"),
        std::pair(Scheme::contrast, "-contrast.png")}) {
    apply_theme(scheme);
    QApplication::sendPostedEvents(nullptr, QEvent::ApplicationPaletteChange);
    settle_layouts();
    expect_to_fit(window, name);
    const QPixmap picture = window.grab();
    if (!folder.isEmpty()) {
      EXPECT_TRUE(picture.save(
          QString("%1/%2-%3%4").arg(folder, name, QString::number(window.width()), ending)));
    }
  }
  apply_theme(usual);
}

}  // namespace

Player::Player(Launch launch) {
  restart(std::move(launch));
}

Player::Player(const std::string& name, const proto::Invite& invite)
    : Player(Launch{.destination = invite, .guest_name = name}) {
  require("the sign-in", [&] {
    return window_->visit() != nullptr && window_->visit()->session().player() != nullptr;
  });
}

void Player::quit() {
  window_.reset();
  settings_.reset();
  storage_.reset();
}

void Player::restart(Launch launch) {
  quit();
  storage_.emplace(client::Memory(folder_.path()));
  settings_.emplace(QString::fromStdString(folder_.path() / "desktop.ini"));
  window_.emplace(*storage_, *settings_, folder_.path() / "data", std::move(launch));
  window_->show();
  require("the window", [&] { return window_->windowHandle()->isExposed(); });
}

void Player::require(const QString& wanted, const std::function<bool()>& holds) const {
  if (!eventually(holds)) {
    throw std::runtime_error(
        ("Waited in vain for " + wanted + ", seeing:\n" + text()).toStdString());
  }
}

void Player::activate() {
  window_->activateWindow();
  require("the keyboard", [&] { return window_->isActiveWindow(); });
}

void Player::click_at(QWidget& widget, const std::function<QPoint()>& point,
                      Qt::KeyboardModifiers modifiers) {
  settle_layouts();
  scroll_to(widget, point());
  if (!widget.visibleRegion().contains(point())) {
    throw std::runtime_error("Out of sight: " + words_of(widget).toStdString());
  }
  QTest::mouseClick(window_->windowHandle(), Qt::LeftButton, modifiers,
                    widget.mapTo(&*window_, point()));
}

void Player::click(const QString& label) {
  activate();
  auto& button = reach<Pressable>(
      label, [&](const Pressable& one) { return one.label() == label && one.isEnabled(); });
  click_at(button, [&] { return button.rect().center(); });
}

void Player::pick(const QString& button, const QString& item) {
  click(button);
  QPointer<QMenu> menu;
  require("a menu", [&] {
    return (menu = qobject_cast<QMenu*>(QApplication::activePopupWidget())) != nullptr;
  });
  const QList<QAction*> items = menu->actions();
  const auto found = std::ranges::find_if(
      items, [&](const QAction* one) { return one->data() == item && one->isEnabled(); });
  if (found == items.end()) {
    menu->close();
    throw std::runtime_error("The menu does not offer " + item.toStdString());
  }
  menu->setActiveAction(*found);
  QTest::keyClick(menu, Qt::Key_Return);
  QApplication::sendPostedEvents(nullptr, QEvent::MetaCall);
}

void Player::choose(const QString& control, const QString& choice) {
  activate();
  auto& choices = reach<Segmented>(
      control, [&](const Segmented& one) { return one.accessibleName() == control; });
  const int index = static_cast<int>(choices.choices().indexOf(choice));
  click_at(choices, [&] { return choices.segment(index).center(); });
}

QString Player::chosen(const QString& control) const {
  const auto named = [&](const Segmented& one) { return one.accessibleName() == control; };
  return reach<Segmented>(control, named).accessibleDescription();
}

void Player::type(const QString& field, const QString& text) {
  activate();
  auto& line =
      reach<TextField>(field, [&](const TextField& one) { return one.accessibleName() == field; });
  click_at(line, [&] { return line.rect().center(); });
  press(Qt::Key_A, Qt::ControlModifier);
  press(Qt::Key_Delete);
  for (const QChar character : text) {
    QTest::sendKeyEvent(QTest::Click, window_->windowHandle(), Qt::Key_unknown, QString(character),
                        Qt::NoModifier);
  }
}

void Player::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
  activate();
  QTest::keyClick(window_->windowHandle(), key, modifiers);
}

void Player::paste(const QString& text) {
  QApplication::clipboard()->setText(text);
  press(Qt::Key_V, Qt::ControlModifier);
}

void Player::drop(const std::filesystem::path& file) {
  QMimeData data;
  data.setUrls({QUrl::fromLocalFile(QString::fromStdString(file))});
  const QPoint middle = window_->rect().center();
  QDragEnterEvent enter(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
  QDropEvent drop(middle, Qt::CopyAction, &data, Qt::LeftButton, {});
  QApplication::sendEvent(window_->windowHandle(), &enter);
  QApplication::sendEvent(window_->windowHandle(), &drop);
}

QString Player::text() const {
  QStringList lines;
  for (const QWidget* widget : window_->findChildren<QWidget*>()) {
    if (widget->isVisible()) {
      lines << words_of(*widget);
    }
  }
  lines.removeAll(QString());
  // The marks that isolate a name are invisible.
  return lines.join('\n').remove(QChar(0x2068)).remove(QChar(0x2069));
}

void Player::await(const QString& words) const {
  require(words, [&] { return sees(words); });
}

void Player::await(Screen screen) const {
  require("page " + QString::number(static_cast<int>(screen)),
          [&] { return window_->screen_shown() == screen; });
}

void Player::register_as(const QString& name, const QString& password) {
  type("Name", name);
  type("New password", password);
  type("Repeat it", password);
  press(Qt::Key_Return);
}

QString Player::host() {
  choose("Level", "Easy");
  click("Race friends");
  await(Screen::room);
  click("Copy invite");
  return QApplication::clipboard()->text();
}

void Player::join(const QString& invite) {
  paste(invite);
  require("a room", [&] { return window_->screen_shown() != Screen::home; });
}

const BoardPicture& Player::board() const {
  const auto dealt = [](const BoardWidget& view) {
    return std::ranges::any_of(view.picture().cells,
                               [](const CellPicture& cell) { return cell.digit.has_value(); });
  };
  return reach<BoardWidget>("the puzzle", dealt).picture();
}

Grid Player::solution() const {
  const BoardPicture& picture = board();
  Puzzle puzzle{.layout = picture.layout};
  for (const Cell cell : puzzle.givens.cells()) {
    if (picture[cell].style == DigitStyle::given) {
      puzzle.givens.set(cell, picture[cell].digit);
    }
  }
  return ninefold::solve(puzzle)->solution;
}

std::vector<Cell> Player::blanks() const {
  const BoardPicture& picture = board();
  std::vector<Cell> cells;
  for (const Cell cell : CellSet::first(picture.layout.cell_count())) {
    if (!picture[cell].digit || picture[cell].style == DigitStyle::pending ||
        picture[cell].style == DigitStyle::rejected) {
      cells.push_back(cell);
    }
  }
  return cells;
}

void Player::enter(Cell cell, Digit digit) {
  activate();
  auto& view = reach<BoardWidget>("the board", [](const BoardWidget&) { return true; });
  click_at(view, [&] { return view.cell_rect(cell).center(); });
  press(static_cast<Qt::Key>(Qt::Key_0 + digit.value()));
}

void Player::solve(std::size_t cells) {
  const Grid right = solution();
  std::vector<Cell> open = blanks();
  const std::size_t left = open.size() - std::min(cells, open.size());
  open.erase(open.begin(), open.begin() + static_cast<std::ptrdiff_t>(left));
  for (const Cell cell : open) {
    enter(cell, *right[cell]);
  }
  require("the verdicts",
          [&] { return window_->screen_shown() != Screen::race || blanks().size() == left; });
}

void Player::give_up() {
  click("Give up");
  click("Yes, give up");
}

void Player::inspect(const QString& name, const std::vector<QSize>& sizes) {
  for (const QSize size : sizes) {
    window_->resize(size);
    require("the new size", [&] { return window_->layout()->geometry().size() == size; });
    // Scroll bars come and go a turn of the event loop later.
    for (int turn = 0; turn < 3; ++turn) {
      QApplication::sendPostedEvents();
      settle_layouts();
    }
    inspect_in_each_theme(*window_, name);
  }
}

QStringList Player::cut_short() const {
  QStringList cut;
  for (const QWidget* widget : window_->findChildren<QWidget*>()) {
    const auto* label = dynamic_cast<const Label*>(widget);
    const bool button = dynamic_cast<const Button*>(widget) != nullptr;
    const int room = widget->contentsRect().width() - (button ? 8 : 0);
    if (widget->isVisible() && (button || (label != nullptr && !label->wordWrap())) &&
        widget->fontMetrics().horizontalAdvance(words_of(*widget)) > room) {
      cut << words_of(*widget);
    }
  }
  return cut;
}

void start_race(Player& host, const std::vector<Player*>& guests) {
  const QString invite = host.host();
  for (Player* guest : guests) {
    guest->join(invite);
    guest->click("I’m ready");
  }
  host.await("Everyone else is ready.");
  host.click("I’m ready");
  host.await(Screen::race);
}

}  // namespace ninefold::desktop

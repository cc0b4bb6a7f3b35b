// Times keys on a 16×16 board full of notes, until the X server has the frame. See frame.py.

#include <QApplication>
#include <QPainter>
#include <QTemporaryDir>
#include <QTest>
#include <array>
#include <cstdio>

#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/window/window.hpp"
#include "engine/generator/generator.hpp"
#include "tests/bench/timings.hpp"

namespace ninefold::bench {
namespace {

/// Every blank has all 16 notes, each of them a step of undo.
client::GameState full_of_notes() {
  const PuzzleKind kind{.size = 16, .level = Level::medium};
  client::GameState state =
      client::GameState::fresh(generate(Specification::of(kind), "frame-time")->puzzle, kind.level);
  client::Board board(state.puzzle);
  for (const Cell cell : state.puzzle.givens.blanks()) {
    board.apply(client::input::Pick{cell});
    for (const Digit digit : board.layout().digits()) {
      board.apply(client::input::Press{digit, client::Mode::corner});
    }
  }
  state.marks = board.marks();
  state.history = board.history();
  return state;
}

/// The same digits and notes as most Qt programs would paint them, with no game behind them.
class PlainBoard : public QWidget {
public:
  explicit PlainBoard(std::vector<client::Marks> marks) : marks_(std::move(marks)) {}

protected:
  void keyPressEvent(QKeyEvent* /*event*/) override { update(); }
  void paintEvent(QPaintEvent* /*event*/) override {
    constexpr int pitch = 40;
    constexpr int spot = pitch / 4;
    QPainter painter(this);
    for (const Cell cell : CellSet::first(max_cells)) {
      const client::Marks& marks = marks_[cell.index()];
      const QRect square(cell.index() % 16 * pitch, cell.index() / 16 * pitch, pitch, pitch);
      painter.drawRect(square);
      painter.setFont(desktop::font_for(marks.digit ? 22 : 9, QFont::Normal));
      if (marks.digit) {
        painter.drawText(square, Qt::AlignCenter, QChar(marks.digit->symbol()));
      }
      for (const Digit note : marks.corner) {
        const QPoint place(note.index() % 4, note.index() / 4);
        painter.drawText(QRect(square.topLeft() + place * spot, QSize(spot, spot)), Qt::AlignCenter,
                         QChar(note.symbol()));
      }
    }
  }

private:
  std::vector<client::Marks> marks_;
};

/// Counts the frames of a window.
class FrameCounter : public QObject {
public:
  int frames = 0;

protected:
  bool eventFilter(QObject* /*watched*/, QEvent* event) override {
    frames += event->type() == QEvent::UpdateRequest ? 1 : 0;
    return false;
  }
};

bool report_frames(const char* title, QWidget& window) {
  constexpr int presses = 1500;
  constexpr std::array<QKeyCombination, 5> keys{Qt::Key_Right, Qt::SHIFT | Qt::Key_3, Qt::Key_7,
                                                Qt::CTRL | Qt::Key_Z, Qt::Key_Down};
  window.resize(desktop::Window::usual_size);
  window.show();
  window.activateWindow();
  if (!QTest::qWaitForWindowActive(&window)) {
    return false;
  }
  FrameCounter counter;
  window.installEventFilter(&counter);
  Timings painted;
  for (int press = 0; press < presses; ++press) {
    const QKeyCombination key = keys.at(press % keys.size());
    // The pause of a very fast typist, in which the game is saved.
    QTest::qWait(10);
    const int before = counter.frames;
    Timings with_this = painted;
    with_this.time([&] {
      QTest::keyPress(window.windowHandle(), key.key(), key.keyboardModifiers());
      QGuiApplication::sync();
    });
    // A digit typed on a given changes nothing, and would flatter the figures.
    if (counter.frames > before) {
      painted = std::move(with_this);
    }
    QTest::keyRelease(window.windowHandle(), key.key(), key.keyboardModifiers());
  }
  window.hide();
  if (painted.count() == 0) {
    return false;
  }
  std::printf("%-36s %7zu %8.2f %8.2f %8.2f\n", title, painted.count(), painted.percentile(50),
              painted.percentile(99), painted.percentile(100));
  return true;
}

}  // namespace
}  // namespace ninefold::bench

int main(int count, char** arguments) {
  using namespace ninefold;
  const QApplication application(count, arguments);
  const QTemporaryDir temporary;
  const std::filesystem::path folder = temporary.path().toStdString();
  desktop::Storage storage{client::Memory(folder)};
  desktop::Settings settings(temporary.filePath("desktop.ini"));
  const client::GameState game = bench::full_of_notes();
  desktop::Window window(storage, settings, folder / "data", {.destination = game});
  bench::PlainBoard plain(game.marks);

  std::puts("Milliseconds from key to frame        frames   median      p99    worst");
  if (!bench::report_frames("Ninefold (goal: p99 under 8)", window) ||
      !bench::report_frames("QPainter::drawText for each note", plain)) {
    std::fputs("The window did not take the keys.\n", stderr);
    return 1;
  }
}

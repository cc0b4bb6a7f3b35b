#include "client/desktop/pages/race_page.hpp"

#include <QMouseEvent>
#include <algorithm>
#include <utility>

#include "client/desktop/board/board_tools.hpp"
#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/race/curtain.hpp"
#include "client/desktop/race/notice_strip.hpp"
#include "client/desktop/race/race_controls.hpp"
#include "client/desktop/race/racer_list.hpp"
#include "client/desktop/race/scoreboard.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

using namespace std::chrono_literals;
using RacePhase = client::Race::Phase;
using RaceStage = client::RaceBoard::Stage;

namespace {

/// A board that is past playing. A solution is told apart from what was `entered` in the race.
BoardPicture still_picture(const client::Board& board, RaceStage stage, const Grid& entered) {
  BoardPicture picture = BoardPicture::of(board.puzzle(), board.grid());
  if (stage == RaceStage::revealed) {
    for (const Cell cell : board.puzzle().givens.blanks()) {
      if (entered[cell] != picture[cell].digit) {
        picture[cell].style = DigitStyle::revealed;
      }
    }
  }
  return picture;
}

}  // namespace

RacePage::RacePage(client::Session& session, client::RaceBoard& game,
                   std::function<void()> show_results, Clock clock)
    : session_(session),
      clock_(std::move(clock)),
      game_(game),
      wake_(this),
      board_(new BoardWidget(std::bind_front(&RacePage::apply, this))),
      curtain_(new Curtain(board_)),
      pad_(new DigitPad(std::bind_front(&RacePage::apply, this))),
      scoreboard_(new Scoreboard),
      notice_(new NoticeStrip),
      racers_(new RacerList),
      tools_(new BoardTools(std::bind_front(&RacePage::apply, this))),
      side_(group(column(12, {scoreboard_, notice_, {racers_, 1}, tools_}))) {
  const auto show_solution = [this] {
    game_.reveal();
    refresh();
  };
  const auto leave = [this, show_results = std::move(show_results)] {
    solving_.clear();
    show_results();
  };
  controls_ =
      new RaceControls(session, game_, {.show_solution = show_solution, .show_results = leave});
  for (QWidget* part : std::initializer_list<QWidget*>{board_, pad_, side_}) {
    part->setParent(this);
  }
  setFocusProxy(board_);
  setFocusPolicy(Qt::ClickFocus);
  wake_.setSingleShot(true);
  wake_.setTimerType(Qt::PreciseTimer);
  connect(&wake_, &QTimer::timeout, this, &RacePage::refresh);
}

RacePage::~RacePage() {
  delete controls_.data();
}

void RacePage::refresh() {
  wake_.stop();
  const client::Race* race = session_.race();
  if (race == nullptr) {
    return;
  }
  if (race->phase() != RacePhase::over) {
    solving_ = race->racing() ? race->id() : std::string();
  }
  const client::Instant now = clock_();
  if (game_.board() == nullptr || race->phase() == RacePhase::paused) {
    hide_board(*race, now);
  } else {
    show_board(*race, now);
  }
  const std::vector<RacerSummary> racers =
      summarise(*race, session_.status() == client::Status::online);
  scoreboard_->show_race(*race, racers, now);
  racers_->set_racers(racers);
  notice_->set_notice(notice_for(session_, game_, now));
  if (controls_) {
    controls_->refresh();
  }
  const bool plays = race->own_seat() || race->phase() == RacePhase::over;
  pad_->setVisible(plays);
  tools_->setVisible(plays);
  arrange();
  wake_at_next_change(*race, now);
}

QString RacePage::bar_heading() const {
  const client::Race* race = session_.race();
  if (race == nullptr) {
    return {};
  }
  return kind_text(race->state().rules().kind()) + (race->state().rated() ? " · Rated" : "");
}

QWidget* RacePage::bar_controls() {
  return controls_;
}

bool RacePage::keeps_player() const {
  const client::Race* race = session_.race();
  return race != nullptr && race->phase() == RacePhase::over && race->id() == solving_ &&
         race->own_seat() &&
         race->state().seats(*race->own_seat()).status() == wire::SEAT_STATUS_RACING;
}

void RacePage::resizeEvent(QResizeEvent* /*event*/) {
  arrange();
}

void RacePage::mousePressEvent(QMouseEvent* event) {
  // A click that a control or the board passed on is no click on the background.
  const QWidget* child = childAt(event->pos());
  if (child == nullptr || child == racers_) {
    apply(client::input::Deselect{});
  }
}

void RacePage::showEvent(QShowEvent* /*event*/) {
  refresh();
}

void RacePage::hideEvent(QHideEvent* /*event*/) {
  wake_.stop();
}

void RacePage::apply(const client::Input& input) {
  if (game_.apply(input, clock_()).barred) {
    notice_->flash();
  }
  board_->setFocus();
  refresh();
}

void RacePage::show_board(const client::Race& race, client::Instant now) {
  const client::Board& board = *game_.board();
  const RaceStage stage = game_.stage();
  curtain_->hide();
  if (stage != RaceStage::racing && stage != RaceStage::unranked) {
    board_->show_still(still_picture(board, stage, race.entries()));
    pad_->show_blank(board.layout().size());
    tools_->show_board(nullptr);
    return;
  }
  const std::optional<client::Mistake> mistake = game_.mistake(now);
  const bool struck = mistake && mistake->kind != client::Mistake::Kind::wrong_grid;
  board_->show_board(board, struck ? std::optional(mistake->entry) : std::nullopt);
  pad_->show_board(board, stage == RaceStage::racing && !race.can_move(now));
  tools_->show_board(&board);
}

void RacePage::hide_board(const client::Race& race, client::Instant now) {
  // Not even the cages or pieces show: they are the puzzle.
  board_->show_still({.layout = Layout::classic(grid_size(race))});
  pad_->show_blank(grid_size(race));
  tools_->show_board(nullptr);
  if (race.phase() == RacePhase::paused) {
    curtain_->say("Paused", "The board is hidden until a racer resumes.");
  } else {
    const auto left = std::chrono::ceil<std::chrono::seconds>(-race.clock().at(now));
    curtain_->say(QString::number(std::max(left, 1s).count()), "Get ready");
  }
}

void RacePage::arrange() {
  const bool roomy = height() >= 680;
  const int margin = roomy ? 24 : 16;
  const int gutter = width() >= 1100 ? 40 : 24;
  const int pad_height = roomy ? 56 : 48;
  const int below = pad_->isHidden() ? 0 : pad_height + (roomy ? 16 : 12);
  const int side_width = std::clamp(width() * 32 / 100, 348, 440);
  const int board_side = std::max(
      0, std::min(height() - 2 * margin - below, width() - 2 * margin - gutter - side_width));
  const QPoint corner((width() - board_side - gutter - side_width) / 2,
                      (height() - board_side - below) / 2);

  board_->setGeometry(QRect(corner, QSize(board_side, board_side)));
  // The board leaves a few pixels over, and its neighbours line up with what it draws.
  const QRect frame = board_->frame_rect().translated(corner);
  pad_->setGeometry(frame.left(), corner.y() + board_side + below - pad_height, frame.width(),
                    pad_height);
  const int bottom = pad_->isHidden() ? frame.bottom() : pad_->geometry().bottom();
  side_->setGeometry(corner.x() + board_side + gutter, frame.top(), side_width,
                     bottom + 1 - frame.top());
}

void RacePage::wake_at_next_change(const client::Race& race, client::Instant now) {
  const client::RaceClock& race_clock = race.clock();
  client::Deadline next = client::earlier(
      game_.next_deadline(now),
      race_clock.when(std::chrono::floor<std::chrono::seconds>(race_clock.at(now)) + 1s));
  if (const client::Millis locked = race.lockout_left(now); locked > 0ms && race_clock.running()) {
    next = client::earlier(next, now + (locked - 1ms) % 1s + 1ms);
  }
  if (next && isVisible()) {
    wake_.start(std::max(std::chrono::ceil<client::Millis>(*next - now), 1ms));
  }
}

}  // namespace ninefold::desktop

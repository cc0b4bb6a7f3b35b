#include "client/desktop/saves/save_summary.hpp"

#include "client/desktop/game/game_words.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {
namespace {

/// With no notes, which could not be read at this size.
BoardPicture thumbnail_of(const client::GameState& game) {
  BoardPicture picture = BoardPicture::of(game.puzzle, game.grid());
  for (const Cell cell : game.puzzle.layout.cells()) {
    picture[cell].colour = game.marks[cell.index()].colour;
  }
  return picture;
}

QString how_far_text(const client::GameState& game, int filled, int blanks) {
  const QString time = clock_text(game.elapsed);
  if (!game.finished) {
    const QString so_far = Text::tr("%1 of %2 cells · %3").arg(filled).arg(blanks).arg(time);
    return game.assisted ? so_far + " · " + Text::tr("Assisted") : so_far;
  }
  return game.assisted ? Text::tr("Solved in %1, assisted").arg(time)
                       : Text::tr("Solved in %1").arg(time);
}

}  // namespace

SaveSummary::SaveSummary(QLayout* controls) : progress_(new ProgressBar(Text::tr("Cells filled"))) {
  constexpr int side = 120;
  board_->setFixedSize(side, side);
  twin_->hide();
  QLayout* words =
      column(2, {title_, twin_, facts_, Gap{6}, progress_, Gap{6}, Stretch{}, controls});
  setLayout(columns(16, 260, {column(0, {board_, Stretch{}}), {words, 1}}));
}

void SaveSummary::present(const client::Save& save) {
  const client::GameState& game = save.game;
  const int blanks = game.puzzle.givens.blanks().size();
  const int filled = blanks - game.grid().blanks().size();
  board_->set_picture(thumbnail_of(game));
  title_->setText(game_title(game.puzzle.layout, game.level));
  twin_->say(save.twin ? Text::tr("Second version") : QString());
  facts_->setText(how_far_text(game, filled, blanks) + '\n' +
                  moment_text(save.saved_at.time_since_epoch()));
  progress_->set_progress(filled, blanks);
}

QString SaveSummary::details() const {
  return (twin_->text() + '\n' + facts_->text()).trimmed();
}

}  // namespace ninefold::desktop

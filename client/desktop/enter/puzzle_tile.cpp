#include "client/desktop/enter/puzzle_tile.hpp"

#include <QLocale>
#include <utility>

#include "client/desktop/enter/appraisal_card.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {

PuzzleTile::PuzzleTile(std::function<void()> pick) : Tile({}, row(16, {}), std::move(pick)) {
  constexpr int side = 120;
  board_->setFixedSize(side, side);
  layout()->addWidget(board_);
  layout()->addWidget(desktop::group(column(4, {title_, facts_, verdict_, Stretch{}})));
}

void PuzzleTile::present(const client::Collection::Item& item) {
  const Result<Puzzle>& puzzle = item.entry.puzzle;
  set_label(Text::tr("Puzzle %1").arg(QLocale().toString(qlonglong{item.number})));
  title_->setText(label());
  setEnabled(puzzle.has_value());
  board_->setVisible(puzzle.has_value());
  if (!puzzle) {
    appraising_.cancel();
    facts_->setText(Text::tr("It cannot be read."));
    conclude(translated(puzzle.error().message), &Theme::wrong);
    return;
  }
  board_->set_picture(BoardPicture::of(*puzzle));
  facts_->setText(
      QStringList{Text::tr("Line %1").arg(QLocale().toString(qlonglong{item.entry.line})),
                  variant_text(puzzle->layout.variant()) + " · " + size_text(puzzle->layout.size()),
                  Text::tr("%n given(s)", nullptr, puzzle->givens.filled().size())}
          .join('\n'));
  conclude({}, &Theme::quiet);
  appraising_.start(
      [puzzle = *puzzle](const std::stop_token& stop) {
        // A page of them is searched at once, and the one that is picked gets the full budget.
        return client::appraise(puzzle, {.nodes = 20'000, .stop = stop});
      },
      [this](const Result<client::Appraisal>& appraisal) {
        if (appraisal && appraisal->grade) {
          conclude(level_text(appraisal->grade->level), &Theme::text);
        } else if (appraisal) {
          conclude(appraisal_text(*appraisal), &Theme::wrong);
        }
      });
}

void PuzzleTile::conclude(const QString& words, Ink ink) {
  verdict_->setText(words);
  verdict_->set_ink(ink);
  setAccessibleDescription(facts_->text() + '\n' + words);
}

}  // namespace ninefold::desktop

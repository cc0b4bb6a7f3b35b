#include "client/desktop/learn/rules_view.hpp"

#include <QLocale>
#include <algorithm>

#include "client/core/learn/specimens.hpp"
#include "client/desktop/board/board_stand.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/learn/lesson_text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {
namespace {

QStringList rule_set_names() {
  QStringList names;
  for (const Variant variant : all_variants) {
    names << variant_text(variant);
  }
  return names;
}

QString what_the_rules_ask(const Puzzle& puzzle, Cell cell) {
  const QString name = cell_text(cell, puzzle.layout);
  QStringList sentences{Text::tr("The selected cell is %1, in row %2 and column %3.")
                            .arg(name)
                            .arg(puzzle.layout.row_of(cell) + 1)
                            .arg(puzzle.layout.column_of(cell) + 1)};
  if (const std::optional<Digit> given = puzzle.givens[cell]) {
    sentences
        << Text::tr("It is given as %1, so no other shaded cell can be %1.").arg(given->value());
  } else {
    DigitSet open = puzzle.layout.digits();
    for (const Cell peer : puzzle.layout.peers(cell) & puzzle.givens.filled()) {
      open.erase(*puzzle.givens[peer]);
    }
    QStringList digits;
    for (const Digit digit : open) {
      digits << QString::number(digit.value());
    }
    sentences << (open.several()
                      ? Text::tr("It cannot repeat a digit of the shaded cells, which leaves %1.")
                      : Text::tr("The shaded cells hold every other digit, so it must be %1."))
                     .arg(QLocale().createSeparatedList(digits));
  }
  if (const Cage* cage = puzzle.layout.cage_of(cell)) {
    sentences << Text::tr("Its cage must add up to %1.").arg(cage->sum);
  }
  return sentences.join(' ');
}

}  // namespace

RulesView::RulesView(const Classroom& classroom)
    : classroom_(classroom),
      board_(new BoardWidget([this](const client::Input& input) { take(input); })),
      variant_(new Segmented(Text::tr("Puzzle"), rule_set_names(),
                             [this](int index) { open(all_variants[index]); })) {
  auto* lessons = new Button(Text::tr("All lessons"), classroom.list_lessons, Button::Look::quiet);
  auto* onward = new Button(
      Text::tr("Learn how to solve it"),
      [this] { classroom_.explain(client::first_technique_for(sample_.layout.variant())); },
      Button::Look::primary);
  auto* play =
      new Button(Text::tr("Play one"), [this] { classroom_.new_game(sample_.layout.variant()); });
  fill_with_board(
      *this, flow(8, {{new Label(Text::tr("The rules"), Type::title), 1}, lessons}), board_,
      nullptr,
      column(16, {variant_, rules_,
                  new Card(column(8, {caption(Text::tr("Pick any cell")), about_cell_})),
                  flow(8, {{onward, 1}, play}), Stretch{}}));
  setFocusProxy(board_);
}

void RulesView::open(Variant variant) {
  sample_ = client::sample_of(variant);
  variant_->set_current(static_cast<int>(variant));
  rules_->setText(rules_text(variant));
  const int middle = sample_.layout.size() / 2;
  take(client::input::Pick{sample_.layout.cell_at(middle, middle)});
  classroom_.progress.change(
      [variant](client::LessonProgress& progress) { progress.rules_read.insert(variant); });
}

void RulesView::take(const client::Input& input) {
  if (const auto* pick = std::get_if<client::input::Pick>(&input)) {
    selection_.pick(pick->cell, client::Picking::replace);
  } else if (const auto* arrow = std::get_if<client::input::Arrow>(&input)) {
    selection_.move({arrow->rows, arrow->columns}, sample_.layout);
  }
  show_cell();
}

void RulesView::show_cell() {
  const Cell cell = *selection_.cursor();
  BoardPicture picture = BoardPicture::of(sample_);
  picture.selection = {cell};
  picture.shaded = sample_.layout.peers(cell);
  board_->show_live(std::move(picture), cell);
  board_->set_overlay({.numbered = true});
  about_cell_->setText(what_the_rules_ask(sample_, cell));
}

}  // namespace ninefold::desktop

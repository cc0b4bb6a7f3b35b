#include "client/desktop/game/new_game_page.hpp"

#include <QKeyEvent>
#include <algorithm>
#include <utility>

#include "client/desktop/game/game_words.hpp"
#include "client/desktop/game/level_tile.hpp"
#include "client/desktop/game/stock.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "client/desktop/widgets/text_field.hpp"
#include "engine/generator/targets.hpp"

namespace ninefold::desktop {
namespace {

/// In the order of `all_symmetries`.
QStringList symmetry_names() {
  return {Text::tr("None", "symmetry"), Text::tr("Half turn"),  Text::tr("Quarter turn"),
          Text::tr("Left–right"),       Text::tr("Top–bottom"), Text::tr("Diagonal")};
}

}  // namespace

NewGamePage::NewGamePage(const Shell& shell)
    : shell_(shell),
      wanted_level_(shell.preferences.kind.level),
      statistics_(
          client::statistics_document(shell.data_folder), [this] { refresh(); }, shell.announce),
      shape_([this] { reconsider(); }),
      symmetry_(
          new Segmented(Text::tr("Symmetry"), symmetry_names(), [this](int) { reconsider(); })),
      rules_(paragraph()),
      reach_(paragraph(Text::tr("A grid this small has no harder levels."))),
      status_(error_line()),
      start_(new Button(
          Text::tr("Start"), [this] { start(); }, Button::Look::primary, Button::Height::large)) {
  shape_.set_kind(shell.preferences.kind);
  symmetry_->set_current(static_cast<int>(shell.preferences.symmetry));

  QBoxLayout* tiles = column(8, {});
  for (const Level level : all_levels) {
    levels_.push_back(new LevelTile(level, [this, level] {
      wanted_level_ = level;
      reconsider();
    }));
    tiles->addWidget(levels_.back());
  }
  tiles->addWidget(reach_);
  tiles->addStretch();
  auto* shape = new Card(column(20, {captioned(shape_.size), captioned(shape_.variant, rules_),
                                     captioned(symmetry_), Stretch{}}));
  auto* statistics = new Button(
      Text::tr("Statistics"), [this] { shell_.go(Screen::statistics); }, Button::Look::quiet,
      Button::Height::large);
  start_->setMinimumWidth(scaled(112));
  fill_page(*this,
            column(16, {flow(8, {{new Label(Text::tr("New game"), Type::title), 1}, start_}),
                        status_, columns(16, 640, {{group(tiles), 1}, {shape, 1}}),
                        row(0, {statistics, Stretch{}}), Stretch{}}),
            960);
}

NewGamePage::~NewGamePage() {
  stop_waiting();
}

void NewGamePage::open(Variant variant) {
  shape_.variant->set_current(static_cast<int>(variant));
  reconsider();
}

void NewGamePage::start() {
  const client::PuzzleOrder wanted = order();
  Preferences preferences = shell_.preferences;
  preferences.kind = wanted.kind;
  preferences.symmetry = wanted.symmetry;
  shell_.prefer(preferences);

  waiting_ = true;
  status_->set_ink(&Theme::quiet);
  status_->say(Text::tr("Making the puzzle. A large, hard one can take a while."));
  shell_.stock.take(wanted, [this](Result<client::GameState> dealt) {
    stop_waiting();
    if (dealt) {
      shell_.play(*dealt);
    } else {
      status_->set_ink(&Theme::wrong);
      status_->say(Text::tr("No puzzle could be made: %1.").arg(translated(dealt.error().message)));
    }
  });
}

void NewGamePage::refresh() {
  const PuzzleKind kind = order().kind;
  const Level hardest = hardest_level(kind.size, kind.variant);
  for (const Level level : all_levels) {
    LevelTile& tile = *levels_[static_cast<std::size_t>(level)];
    tile.setVisible(level <= hardest);
    tile.set_best(client::tally_of(statistics_.value(), shape_.at_level(level)).best);
  }
  LevelTile* chosen = levels_[static_cast<std::size_t>(kind.level)];
  const QSignalBlocker not_a_choice(chosen);
  chosen->setChecked(true);
  setFocusProxy(chosen);
  reach_->setVisible(hardest < all_levels.back());
  rules_->setText(variant_gist(kind.variant));
}

void NewGamePage::keyPressEvent(QKeyEvent* event) {
  if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) {
    start();
  } else if (event->key() == Qt::Key_Escape) {
    shell_.back();
  } else {
    Page::keyPressEvent(event);
  }
}

void NewGamePage::showEvent(QShowEvent* /*event*/) {
  statistics_.reload();
  shell_.stock.warm(order());
}

void NewGamePage::hideEvent(QHideEvent* event) {
  if (!event->spontaneous()) {
    stop_waiting();
  }
}

client::PuzzleOrder NewGamePage::order() const {
  PuzzleKind kind = shape_.at_level(wanted_level_);
  kind.level = std::min(kind.level, hardest_level(kind.size, kind.variant));
  return {kind, all_symmetries[symmetry_->current()]};
}

void NewGamePage::reconsider() {
  stop_waiting();
  shell_.stock.warm(order());
  refresh();
}

void NewGamePage::stop_waiting() {
  status_->say({});
  if (std::exchange(waiting_, false)) {
    shell_.stock.withdraw();
  }
}

}  // namespace ninefold::desktop

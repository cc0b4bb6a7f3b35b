#include "client/desktop/game/statistics_page.hpp"

#include <QShowEvent>

#include "client/desktop/game/game_words.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"
#include "engine/generator/targets.hpp"

namespace ninefold::desktop {

class StatisticsPage::Row : public QWidget {
public:
  explicit Row(Level level) {
    const auto figure = [](const QString& name, Label* value) {
      return Stacked(column(0, {value, new Label(name, Type::small, &Theme::quiet)}), 1);
    };
    QLayout* figures =
        flow(12, {figure(Text::tr("Best"), best_), figure(Text::tr("Average"), average_),
                  figure(Text::tr("Solved", "a count"), solved_),
                  figure(Text::tr("With help"), assisted_)});
    setLayout(column(
        0,
        {new Card(columns(8, 520, {{new Label(level_name(level), Type::heading), 1}, {figures, 3}}),
                  16)}));
  }

  void show_tally(const client::Tally& tally) {
    const auto time = [](std::optional<client::Millis> length) {
      return length ? clock_text(*length) : "–";
    };
    best_->setText(time(tally.best));
    best_->set_ink(tally.best ? &Theme::accent : &Theme::quiet);
    average_->setText(time(tally.average()));
    solved_->setText(QString::number(tally.solved()));
    assisted_->setText(QString::number(tally.assisted));
    for (Label* value : {average_, solved_, assisted_}) {
      value->set_ink(tally.solved() > 0 ? &Theme::text : &Theme::quiet);
    }
  }

private:
  static Label* value_label() {
    return new Label({}, Type::heading, &Theme::text, Label::Flow::figures);
  }

  Label* best_ = value_label();
  Label* average_ = value_label();
  Label* solved_ = value_label();
  Label* assisted_ = value_label();
};

StatisticsPage::StatisticsPage(const Shell& shell)
    : shell_(shell),
      statistics_(
          client::statistics_document(shell.data_folder), [this] { refresh(); }, shell.announce),
      shape_([this] { refresh(); }),
      summary_(paragraph()) {
  shape_.set_kind(shell.preferences.kind);
  QBoxLayout* levels = column(8, {});
  for (int level = 0; level <= static_cast<int>(Level::beyond); ++level) {
    rows_.push_back(new Row(static_cast<Level>(level)));
    levels->addWidget(rows_.back());
  }
  auto* play = new Button(
      Text::tr("New game"), [this] { shell_.new_game(shape_.at_level({}).variant); },
      Button::Look::primary);
  fill_page(
      *this,
      column(16, {column(4, {flow(8, {{new Label(Text::tr("Statistics"), Type::title), 1}, play}),
                             summary_}),
                  flow(8, {shape_.size, shape_.variant}), levels, Stretch{}}),
      840);
}

void StatisticsPage::refresh() {
  int solved = 0;
  for (const auto& [kind, tally] : statistics_.value()) {
    solved += tally.solved();
  }
  if (!statistics_.loaded()) {
    summary_->setText(Text::tr("Loading…"));
  } else if (solved == 0) {
    summary_->setText(Text::tr("Finish a game, and your times appear here."));
  } else {
    summary_->setText(
        Text::tr("%n puzzle(s) solved in all. Only games without help count for the times.",
                 nullptr, solved));
  }
  for (std::size_t level = 0; level < rows_.size(); ++level) {
    const PuzzleKind kind = shape_.at_level(static_cast<Level>(level));
    const client::Tally tally = client::tally_of(statistics_.value(), kind);
    rows_[level]->show_tally(tally);
    rows_[level]->setVisible(tally.solved() > 0 ||
                             kind.level <= hardest_level(kind.size, kind.variant));
  }
}

void StatisticsPage::showEvent(QShowEvent* event) {
  if (!event->spontaneous()) {
    shape_.set_kind(shell_.preferences.kind);
    refresh();
    statistics_.reload();
  }
}

}  // namespace ninefold::desktop

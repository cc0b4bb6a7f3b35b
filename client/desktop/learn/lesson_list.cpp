#include "client/desktop/learn/lesson_list.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/language/steps.hpp"
#include "client/desktop/learn/lesson_text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/scroller.hpp"

namespace ninefold::desktop {
namespace {

using client::Lesson;
using client::LessonProgress;

constexpr int lesson_tile_width = 250;

QString shelf_of(Lesson lesson) {
  if (client::variant_of(lesson) != Variant::classic) {
    return Text::tr("For Killer and jigsaw puzzles");
  }
  switch (level_of(client::techniques_of(lesson).front())) {
    case Level::easy:
    case Level::medium: return Text::tr("First steps");
    case Level::hard: return Text::tr("For hard puzzles");
    case Level::expert: return Text::tr("For expert puzzles");
    default: return Text::tr("For master puzzles");
  }
}

QStringList topics_named(const auto& topics, const auto& name_of) {
  QStringList names;
  for (const auto topic : topics) {
    // A line breaks between names, never within one.
    names << name_of(topic).replace(' ', QChar::Nbsp);
  }
  return names;
}

bool is_newcomer(const LessonProgress& progress) {
  return progress.rules_read.empty() && progress.solved.empty();
}

}  // namespace

LessonList::Entry::Entry(const QString& title, const QStringList& topics,
                         std::function<void()> open)
    : tile(new Tile(title,
                    column(4, {new Label(title, Type::strong), paragraph(topics.join(" · ")),
                               Stretch{}, Gap{4}, row(12, {{bar, 1}, status})}),
                    std::move(open))) {}

void LessonList::Entry::present(int done, int total, const QString& words) const {
  bar->set_progress(done, total);
  status->setText(words);
  status->set_ink(done == total ? &Theme::good : &Theme::quiet);
  tile->setAccessibleDescription(words);
}

LessonList::LessonList(const Classroom& classroom)
    : classroom_(classroom),
      rules_(Text::tr("The rules"),
             topics_named(all_variants, [](Variant one) { return variant_text(one); }),
             [this] { classroom_.explain_rules(Variant::classic); }),
      next_(new Button({}, [this] { take_next(); }, Button::Look::primary)) {
  auto* next_card = new Card(flow(16, {{column(4, {next_title_, total_}), 1}, next_}));
  fill_page(*this, column(16, {new Label(Text::tr("Learn"), Type::title), next_card, make_shelves(),
                               Stretch{}}));
  setFocusProxy(next_);
}

void LessonList::refresh() {
  const LessonProgress& progress = classroom_.progress.value();
  const int read = static_cast<int>(progress.rules_read.size());
  const int variants = static_cast<int>(all_variants.size());
  rules_.present(read, variants, Text::tr("%1 of %2 read").arg(read).arg(variants));
  for (const auto& [lesson, entry] : lessons_) {
    const std::vector<Technique> techniques = client::techniques_of(lesson);
    int solved = 0;
    for (const Technique technique : techniques) {
      solved += std::min(progress.solved_of(technique), LessonProgress::goal);
    }
    const int count = static_cast<int>(techniques.size());
    const auto learnt =
        std::ranges::count_if(techniques, [&](Technique one) { return progress.learnt(one); });
    entry.present(solved, count * LessonProgress::goal,
                  Text::tr("%1 of %2 learnt").arg(learnt).arg(count));
  }

  const std::optional<Technique> next = progress.next_from();
  next_->setVisible(next.has_value());
  if (is_newcomer(progress)) {
    next_title_->setText(Text::tr("New to Sudoku?"));
    total_->setText(
        Text::tr("The rules take a minute. Each lesson then has examples to study, and "
                 "as many positions to practise on as you like."));
    next_->set_label(Text::tr("Start with the rules"));
    return;
  }
  next_title_->setText(next ? Text::tr("Next up: %1").arg(technique_text(*next))
                            : Text::tr("You have learnt them all"));
  total_->setText(Text::tr("%1 of %2 techniques learnt. Solve %3 positions to learn one.")
                      .arg(progress.learnt_count())
                      .arg(all_techniques().size())
                      .arg(LessonProgress::goal));
  next_->set_label(Text::tr("Continue"));
}

QLayout* LessonList::make_shelves() {
  QBoxLayout* shelves = column(8, {});
  QLayout* grid = nullptr;
  QString shelf;
  for (const Lesson lesson : client::all_lessons()) {
    if (const QString title = shelf_of(lesson); title != std::exchange(shelf, title)) {
      grid = tile_grid(lesson_tile_width);
      shelves->addSpacing(8);
      shelves->addWidget(caption(title));
      shelves->addLayout(grid);
    }
    if (lessons_.empty()) {
      grid->addWidget(rules_.tile);
    }
    const Entry entry(
        lesson_title(lesson), topics_named(client::techniques_of(lesson), technique_text),
        [this, lesson] { classroom_.explain(classroom_.progress.value().next_in(lesson)); });
    grid->addWidget(entry.tile);
    lessons_.emplace(lesson, entry);
  }
  return shelves;
}

void LessonList::take_next() {
  const LessonProgress& progress = classroom_.progress.value();
  if (is_newcomer(progress)) {
    classroom_.explain_rules(Variant::classic);
  } else if (const std::optional<Technique> next = progress.next_from()) {
    classroom_.explain(*next);
  }
}

}  // namespace ninefold::desktop

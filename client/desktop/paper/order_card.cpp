#include "client/desktop/paper/order_card.hpp"

#include <QLocale>
#include <algorithm>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/paper_choice.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {
namespace {

constexpr int most_booklet_puzzles = 500;

Segmented* number_choice(const QString& name, const std::array<int, 4>& numbers, int usual,
                         const std::function<QString(int)>& label,
                         const std::function<void()>& chosen) {
  QStringList labels;
  std::ranges::transform(numbers, std::back_inserter(labels), label);
  auto* choice = new Segmented(name, labels, [chosen](int) { chosen(); });
  choice->set_current(static_cast<int>(labels.indexOf(label(usual))));
  return choice;
}

template <class Value>
QWidget* chip_row(const QString& name, const std::map<Value, Chip*>& chips,
                  const std::set<Value>& ticked) {
  QWidget* all = group(flow(6, {}));
  all->setAccessibleName(name);
  for (const auto& [value, chip] : chips) {
    chip->setChecked(ticked.contains(value));
    all->layout()->addWidget(chip);
  }
  return captioned(all);
}

template <class Value>
std::set<Value> ticked_among(const std::map<Value, Chip*>& chips) {
  std::set<Value> ticked;
  for (const auto& [value, chip] : chips) {
    if (chip->isChecked()) {
      ticked.insert(value);
    }
  }
  return ticked;
}

}  // namespace

OrderCard::OrderCard(std::function<void()> changed)
    : changed_(std::move(changed)),
      title_(new TextField(Text::tr("Title"), [] {})),
      count_(new TextField(Text::tr("Puzzles", "how many"), [] {})),
      size_(number_choice(Text::tr("Size"), all_sizes, client::BookletOrder().size, size_text,
                          [this] { take_change(); })),
      per_page_(number_choice(
          Text::tr("On a page"), puzzles_per_page, 4,
          [](int count) { return QString::number(count); }, [this] { take_change(); })),
      paper_(paper_choice([this] { take_change(); })),
      with_solutions_(
          new Switch(Text::tr("Solutions at the back"), [this](bool) { take_change(); })) {
  const auto change = [this] { take_change(); };
  for (const Variant variant : all_variants) {
    variants_[variant] = new Chip(variant_text(variant), change);
  }
  for (const Level level : all_levels) {
    levels_[level] = new Chip(level_text(level), change);
  }
  const client::BookletOrder usual;
  title_->setPlaceholderText(Booklet().heading());
  title_->setMaxLength(100);
  count_->setText(QString::number(usual.count));
  count_->setMaximumWidth(scaled(88));
  with_solutions_->setChecked(true);
  remark_->hide();
  for (TextField* field : {title_, count_}) {
    connect(field, &QLineEdit::textChanged, this, change);
  }
  setLayout(
      column(0, {new Card(column(
                    16, {flow(12, {{captioned(title_), 1}, captioned(count_)}), captioned(size_),
                         chip_row(Text::tr("Kinds"), variants_, usual.variants),
                         chip_row(Text::tr("Levels"), levels_, usual.levels), remark_,
                         flow(16, {captioned(per_page_), captioned(paper_)}), with_solutions_}))}));
}

client::BookletOrder OrderCard::chosen() const {
  return {.size = all_sizes[size_->current()],
          .variants = ticked_among(variants_),
          .levels = ticked_among(levels_),
          .count = QLocale().toInt(count_->text())};
}

QString OrderCard::objection() const {
  const client::BookletOrder wanted = chosen();
  if (wanted.count < 1 || wanted.count > most_booklet_puzzles) {
    return Text::tr("A booklet holds from 1 to %1 puzzles.").arg(most_booklet_puzzles);
  }
  if (wanted.variants.empty() || wanted.levels.empty()) {
    return Text::tr("Choose at least one kind and one level.");
  }
  return wanted.kinds().empty()
             ? Text::tr("Grids of this size are never that hard. Add an easier level.")
             : QString();
}

std::optional<client::BookletOrder> OrderCard::order() const {
  return objection().isEmpty() ? std::optional(chosen()) : std::nullopt;
}

Booklet OrderCard::booklet_of(const std::vector<GeneratedPuzzle>& puzzles,
                              const std::vector<PuzzleKind>& kinds) const {
  Booklet booklet{.title = title_->text(),
                  .paper = static_cast<Paper>(paper_->current()),
                  .per_page = puzzles_per_page[per_page_->current()]};
  for (const GeneratedPuzzle& made : puzzles) {
    booklet.puzzles.push_back(
        {.puzzle = made.puzzle,
         .level = kinds[booklet.puzzles.size()].level,
         .solution = with_solutions_->isChecked() ? std::optional(made.solution) : std::nullopt});
  }
  return booklet;
}

void OrderCard::take_change() {
  const auto wanted = order();
  remark_->set_ink(wanted ? &Theme::quiet : &Theme::wrong);
  if (wanted && wanted->kinds().size() < wanted->variants.size() * wanted->levels.size()) {
    remark_->say(Text::tr("Levels that these grids never reach are left out."));
  } else {
    remark_->say(objection());
  }
  changed_();
}

}  // namespace ninefold::desktop

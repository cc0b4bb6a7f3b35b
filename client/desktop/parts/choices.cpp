#include "client/desktop/parts/choices.hpp"

#include <algorithm>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "proto/puzzle_messages.hpp"

namespace ninefold::desktop {
namespace {

QStringList labels_of(const auto& values, const auto& label) {
  QStringList labels;
  for (const auto value : values) {
    labels << label(value);
  }
  return labels;
}

int index_among(const auto& values, const auto value) {
  return static_cast<int>(std::ranges::find(values, value) - values.begin());
}

}  // namespace

Segmented* level_choice(std::function<void(Level)> chosen) {
  return new Segmented(Text::tr("Level"),
                       labels_of(all_levels, [](Level level) { return level_text(level); }),
                       [chosen = std::move(chosen)](int index) { chosen(all_levels[index]); });
}

KindChoice::KindChoice(std::function<void()> chosen)
    : size(new Segmented(Text::tr("Size"), labels_of(all_sizes, size_text),
                         [chosen](int) { chosen(); })),
      variant(new Segmented(Text::tr("Puzzle"),
                            labels_of(all_variants, [](Variant one) { return variant_text(one); }),
                            [chosen](int) { chosen(); })),
      level(level_choice([chosen = std::move(chosen)](Level) { chosen(); })) {
  set_kind(proto::to_wire(PuzzleKind{}));
}

wire::PuzzleKind KindChoice::kind() const {
  return proto::to_wire(PuzzleKind{.size = all_sizes[size->current()],
                                   .variant = all_variants[variant->current()],
                                   .level = all_levels[level->current()]});
}

void KindChoice::set_kind(const wire::PuzzleKind& kind) const {
  if (const auto known = proto::kind_from(kind)) {
    size->set_current(index_among(all_sizes, known->size));
    variant->set_current(index_among(all_variants, known->variant));
    level->set_current(index_among(all_levels, known->level));
  }
}

}  // namespace ninefold::desktop

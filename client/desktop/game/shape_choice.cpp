#include "client/desktop/game/shape_choice.hpp"

#include <algorithm>

#include "client/desktop/game/game_words.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {
namespace {

Segmented* shape_control(const QString& name, const auto& values, const auto& label,
                         const std::function<void()>& chosen) {
  QStringList labels;
  std::ranges::transform(values, std::back_inserter(labels), label);
  return new Segmented(name, labels, [chosen](int) { chosen(); });
}

}  // namespace

ShapeChoice::ShapeChoice(const std::function<void()>& chosen)
    : variant(shape_control(Text::tr("Puzzle"), all_variants, variant_name, chosen)),
      size(shape_control(Text::tr("Size"), all_sizes, size_text, chosen)) {}

PuzzleKind ShapeChoice::at_level(Level level) const {
  return {all_sizes[size->current()], all_variants[variant->current()], level};
}

void ShapeChoice::set_kind(PuzzleKind kind) const {
  variant->set_current(static_cast<int>(kind.variant));
  size->set_current(static_cast<int>(std::ranges::find(all_sizes, kind.size) - all_sizes.begin()));
}

}  // namespace ninefold::desktop

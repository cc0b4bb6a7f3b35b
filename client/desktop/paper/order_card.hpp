#pragma once

#include <functional>
#include <map>
#include <optional>

#include "client/core/share/anthology.hpp"
#include "client/desktop/paper/booklet.hpp"
#include "client/desktop/widgets/chip.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/segmented.hpp"
#include "client/desktop/widgets/switch.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {

/// The choices that make a booklet: its puzzles and its layout. It says in place what is wrong with
/// them.
class OrderCard : public QWidget {
public:
  explicit OrderCard(std::function<void()> changed);

  /// Nothing while the choices cannot be met.
  [[nodiscard]] std::optional<client::BookletOrder> order() const;
  /// Those puzzles, laid out as chosen.
  [[nodiscard]] Booklet booklet_of(const std::vector<GeneratedPuzzle>& puzzles,
                                   const std::vector<PuzzleKind>& kinds) const;

private:
  [[nodiscard]] client::BookletOrder chosen() const;
  [[nodiscard]] QString objection() const;
  void take_change();

  std::function<void()> changed_;
  TextField* title_;
  TextField* count_;
  Segmented* size_;
  std::map<Variant, Chip*> variants_;
  std::map<Level, Chip*> levels_;
  Segmented* per_page_;
  Segmented* paper_;
  Switch* with_solutions_;
  Label* remark_ = paragraph();
};

}  // namespace ninefold::desktop

#include "client/desktop/hints/hint_legend.hpp"

#include <QPainter>
#include <algorithm>
#include <array>
#include <variant>

#include "client/desktop/board/overlay_shapes.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/fonts.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {
namespace {

enum class Strength : std::uint8_t { strong, weak };
using LegendSign = std::variant<Role, Strength>;

constexpr std::array<LegendSign, 7> legend_signs{Role::pattern,  Role::second, Strength::strong,
                                                 Strength::weak, Role::placed, Role::removed,
                                                 Role::gone};

/// What a ring and a square stand for.
std::pair<QString, QString> role_names(Technique technique) {
  using enum Technique;
  switch (technique) {
    case finned_x_wing:
    case finned_swordfish:
    case finned_jellyfish: return {Text::tr("Fish"), Text::tr("Fin")};
    case skyscraper:
    case two_string_kite: return {Text::tr("Far ends"), Text::tr("See each other")};
    case xy_wing:
    case xyz_wing: return {Text::tr("Wings"), Text::tr("Pivot")};
    case w_wing: return {Text::tr("Wings"), Text::tr("Only places")};
    case empty_rectangle: return {Text::tr("Pattern"), Text::tr("Pushed here")};
    case unique_rectangle: return {Text::tr("Rectangle"), Text::tr("Ways out")};
    case law_of_leftovers:
    case simple_colouring:
    case als_xz: return {Text::tr("First group"), Text::tr("Second group")};
    case x_chain:
    case xy_chain:
    case alternating_inference_chain:
    case forcing_chain: return {Text::tr("Would be true"), Text::tr("Would be false")};
    default: return {Text::tr("Pattern"), Text::tr("Second group")};
  }
}

QString meaning_of(Role role, const Overlay& overlay, Technique technique) {
  if (std::ranges::count(overlay.tokens, role, &Token::role) == 0) {
    return {};
  }
  switch (role) {
    case Role::pattern: return role_names(technique).first;
    case Role::second: return role_names(technique).second;
    case Role::placed: return Text::tr("Place", "a digit in a cell");
    case Role::removed: return Text::tr("Remove", "a candidate");
    case Role::gone: break;
  }
  return Text::tr("Removed earlier");
}

QString meaning_of(Strength strength, const Overlay& overlay, Technique technique) {
  const bool strong = strength == Strength::strong;
  if (std::ranges::count(overlay.links, strong, &Link::strong) == 0) {
    return {};
  }
  if (technique == Technique::hidden_single) {
    return Text::tr("Rules out");
  }
  return strong ? Text::tr("If not this, then that") : Text::tr("If this, then not that");
}

}  // namespace

class HintLegend::Item : public QWidget {
public:
  explicit Item(LegendSign sign) : sign_(sign) { setFont(font_for(Type::small)); }

  bool show_key(const Overlay& overlay, Technique technique) {
    setAccessibleName(
        std::visit([&](auto sign) { return meaning_of(sign, overlay, technique); }, sign_));
    setVisible(!accessibleName().isEmpty());
    updateGeometry();
    update();
    return !isHidden();
  }

  [[nodiscard]] QSize sizeHint() const override {
    return {sign_width() + fontMetrics().horizontalAdvance(accessibleName()) + 14,
            fontMetrics().height()};
  }

protected:
  void paintEvent(QPaintEvent* /*event*/) override {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QPointF middle(sign_width() / 2.0, height() / 2.0);
    if (const Role* role = std::get_if<Role>(&sign_)) {
      draw_token(painter, square_around(middle, sign_width()), *role, theme());
    } else {
      const QPointF half(middle.x(), 0);
      draw_arrow(painter,
                 {.from = middle - half,
                  .bend = middle,
                  .to = middle + half,
                  .width = scaled(16) / 10.0,
                  .strong = std::get<Strength>(sign_) == Strength::strong},
                 theme());
    }
    painter.setPen(theme().quiet);
    draw_elided(painter, rect().adjusted(sign_width() + 6, 0, 0, 0), Qt::AlignLeft,
                accessibleName());
  }

private:
  [[nodiscard]] int sign_width() const {
    return scaled(std::holds_alternative<Role>(sign_) ? 13 : 24);
  }

  LegendSign sign_;
};

HintLegend::HintLegend() {
  setLayout(flow(4, {}));
  for (const LegendSign sign : legend_signs) {
    layout()->addWidget(items_.emplace_back(new Item(sign)));
  }
  hide();
}

void HintLegend::show_key(const Overlay& overlay, Technique technique) {
  bool any = false;
  for (Item* item : items_) {
    any = item->show_key(overlay, technique) || any;
  }
  setVisible(any);
}

}  // namespace ninefold::desktop

#pragma once

#include <utility>
#include <vector>

#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/menu.hpp"
#include "client/desktop/widgets/segmented.hpp"
#include "client/desktop/widgets/switch.hpp"

namespace ninefold::desktop {

/// The player's preferences. Each takes effect as it is chosen.
class SettingsPage : public Page {
public:
  explicit SettingsPage(const Shell& shell);

  void refresh() override;

private:
  [[nodiscard]] QWidget* make_look_card();
  [[nodiscard]] QWidget* make_play_card();
  [[nodiscard]] Switch* make_switch(const QString& label, bool Preferences::* preference);
  void list_languages(Menu& menu) const;

  const Shell& shell_;
  Segmented* appearance_ = nullptr;
  Segmented* text_scale_ = nullptr;
  MenuButton* language_ = nullptr;
  Segmented* mistakes_ = nullptr;
  Label* mistakes_hint_ = new Label({}, Type::small, &Theme::quiet, Label::Flow::wrap);
  std::vector<std::pair<Switch*, bool Preferences::*>> switches_;
};

}  // namespace ninefold::desktop

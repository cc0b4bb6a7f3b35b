#pragma once

#include "client/desktop/parts/choices.hpp"
#include "client/desktop/visit/visit.hpp"
#include "client/desktop/widgets/label.hpp"

namespace ninefold::desktop {

/// The room's rules, which its host can change, and whether they make a rated race.
class RulesCard : public QWidget {
public:
  explicit RulesCard(Visit& visit);

  void refresh();

protected:
  void hideEvent(QHideEvent* event) override;

private:
  void propose(wire::Feedback feedback);
  void kind_chosen();
  [[nodiscard]] wire::Feedback feedback() const;

  Visit& visit_;
  int proposals_ = 0;  ///< On their way. The controls show the last of them until then.
  KindChoice kind_;
  Segmented* feedback_;
  Segmented* disguise_;
  Segmented* time_;
  Segmented* hints_;
  Label* feedback_hint_;
  Label* who_ = new Label({}, Type::small, &Theme::quiet);
  Label* error_ = error_line();
  Label* rated_ = paragraph();
};

}  // namespace ninefold::desktop

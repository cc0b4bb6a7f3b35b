#pragma once

#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/parts/member_list.hpp"
#include "client/desktop/parts/rules_card.hpp"
#include "client/desktop/widgets/button.hpp"

namespace ninefold::desktop {

/// The lobby: how to invite others, who is here, the rules, and getting ready.
class RoomPage : public Page {
public:
  RoomPage(Visit& visit, const Shell& shell);

  void refresh() override;

private:
  [[nodiscard]] QWidget* make_invite_card();
  [[nodiscard]] QWidget* make_members_card();
  void act(client::Request<wire::Done> request);
  void add_bot();

  Visit& visit_;
  Label* code_ = new Label({}, Type::display);
  Label* reach_ = paragraph();
  Label* tally_ = caption();
  Label* next_step_ = paragraph();
  Label* error_ = error_line();
  Button* copy_;
  Button* results_;
  MemberList* members_;
  QWidget* open_place_;
  Segmented* strength_;
  QWidget* bots_;
  Segmented* role_;
  Button* ready_;
  QWidget* members_card_ = nullptr;
  RulesCard* rules_;
};

}  // namespace ninefold::desktop

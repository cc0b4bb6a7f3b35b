#include "client/core/session/account.hpp"

namespace ninefold::client {

void Account::sign_in(const wire::SignedIn& signed_in) {
  player_ = signed_in.player();
  invite_ = signed_in.invite();
  if (!signed_in.token().empty()) {
    token_ = signed_in.token();
  }
  events_.emplace_back(event::AccountChanged{});
}

void Account::refresh(const wire::Player& player) {
  if (player_ && player_->races() != player.races()) {
    player_ = player;
    events_.emplace_back(event::AccountChanged{});
  }
}

void Account::sign_out() {
  if (!token_.empty()) {
    player_.reset();
    token_.clear();
    events_.emplace_back(event::AccountChanged{});
  }
}

}  // namespace ninefold::client

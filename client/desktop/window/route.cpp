#include "client/desktop/window/route.hpp"

#include <utility>

namespace ninefold::desktop {

void Route::go(Screen screen) {
  if (screen == Screen::room || screen == Screen::race || screen == Screen::results) {
    after_race_ = screen;
    tab_ = Screen::home;
  } else {
    tab_ = screen;
  }
}

Screen Route::follow(const Visit* visit, bool still_solving) {
  if (visit && visit->session().player()) {
    shown_ = signed_in(*visit, still_solving);
  } else {
    tab_ = Screen::home;
    shown_ = before_sign_in(visit);
  }
  return shown_;
}

Screen Route::before_sign_in(const Visit* visit) const {
  if (!visit || visit->signing_in()) {
    return Screen::welcome;
  }
  // A half-filled form stays while the link mends.
  const bool mending =
      shown_ == Screen::sign_in && visit->session().status() == client::Status::reconnecting;
  return visit->online() || mending ? Screen::sign_in : Screen::welcome;
}

Screen Route::signed_in(const Visit& visit, bool still_solving) {
  const wire::RoomState* room = visit.session().room();
  const client::Race* race = visit.session().race();
  const std::string code = room ? room->code() : "";
  if (std::exchange(room_, code) != code && room != nullptr) {
    tab_ = Screen::home;
  }
  if (race && race->phase() != client::Race::Phase::over) {
    tab_ = Screen::home;
    return Screen::race;
  }
  if (race != nullptr && std::exchange(ended_race_, race->id()) != race->id()) {
    const bool took_part = race->own_seat() || visit.trace().witnessed(*race);
    after_race_ = took_part ? Screen::results : Screen::room;
    after_race_ = still_solving ? Screen::race : after_race_;
  }
  if (tab_ != Screen::home) {
    return tab_;
  }
  if (!room || visit.gathering_bots()) {
    return Screen::home;
  }
  return race ? after_race_ : Screen::room;
}

}  // namespace ninefold::desktop

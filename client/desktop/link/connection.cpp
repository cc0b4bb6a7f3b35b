#include "client/desktop/link/connection.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::desktop {

Connection::Connection(client::SessionOptions options, std::function<void(const Events&)> listener)
    : session_(std::move(options)),
      listener_(std::move(listener)),
      link_(session_, [this] { turn(); }) {
  alarm_.setSingleShot(true);
  alarm_.setTimerType(Qt::PreciseTimer);
  alarm_.callOnTimeout([this] { turn(); });
  session_.on_work([this] { alarm_.start(0); });
  session_.start();
}

Connection::Connection(client::SessionOptions options, const bot::Style& style)
    : Connection(std::move(options), [](const Events&) {}) {
  bot_.emplace(session_, style);
}

void Connection::turn() {
  const client::Instant now = client::Instant::clock::now();
  if (bot_) {
    bot_->advance(now);
  }
  const std::vector<client::Order> orders = session_.poll(now);

  // The alarm is set before anything else runs, since a command may then bring it forward.
  if (const auto due =
          client::earlier(session_.next_deadline(), bot_ ? bot_->next_deadline() : std::nullopt)) {
    alarm_.start(std::chrono::ceil<client::Millis>(std::max(*due, now) - now));
  } else {
    alarm_.stop();
  }
  for (const client::Order& order : orders) {
    link_.carry_out(order);
  }
  listener_(session_.take_events());
}

}  // namespace ninefold::desktop

#pragma once

#include <functional>
#include <optional>
#include <utility>

#include "client/core/session/session.hpp"

namespace ninefold::desktop {

/// The answer to the latest of a page's questions. One is on its way at a time, so quick clicks
/// neither flood the server nor show a stale answer.
template <class Body>
class Query {
public:
  /// `answered` is called when `answer` has changed.
  Query(client::Session& session, std::function<void()> answered)
      : session_(session), answered_(std::move(answered)) {}

  /// The last answer stays until the next arrives.
  void ask(client::Request<Body> request) {
    next_ = std::move(request);
    if (!waiting_) {
      send();
    }
  }

  /// Nothing before the first.
  [[nodiscard]] const std::optional<client::Reply<Body>>& answer() const { return answer_; }
  /// Null unless the answer is one.
  [[nodiscard]] const Body* body() const { return answer_ && *answer_ ? &**answer_ : nullptr; }
  void forget() { answer_.reset(); }

private:
  void send() {
    waiting_ = true;
    session_.ask(*std::exchange(next_, std::nullopt), [this](const client::Reply<Body>& reply) {
      waiting_ = false;
      if (next_) {
        send();
      } else {
        answer_ = reply;
        answered_();
      }
    });
  }

  client::Session& session_;
  std::function<void()> answered_;
  std::optional<client::Request<Body>> next_;
  std::optional<client::Reply<Body>> answer_;
  bool waiting_ = false;
};

}  // namespace ninefold::desktop

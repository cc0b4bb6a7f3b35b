#include "client/bot/cli/bot.hpp"

#include <utility>

namespace ninefold::bot {
namespace {

using client::Status;
namespace request = client::request;

constexpr std::chrono::seconds patience{60};
// A server that has never answered is more likely absent than restarting.
constexpr std::chrono::seconds first_patience{3};
constexpr std::chrono::seconds sign_in_retry{1};

}  // namespace

Bot::Bot(Errand& errand, Credentials credentials, const Style& style, Listener listener)
    : errand_(errand),
      credentials_(std::move(credentials)),
      listener_(std::move(listener)),
      session_({.address = errand.invite().address,
                .pin = errand.invite().pin,
                .program = "ninefold-bot",
                .seed = style.seed}),
      racer_(session_, style) {
  errand.network().drive(session_, std::bind_front(&Bot::take_turn, this));
}

bool Bot::present() const {
  return !retired_ && session_.status() == Status::online && session_.player() != nullptr;
}

void Bot::retire(std::function<void()> done) {
  if (present()) {
    session_.ask(request::sign_out(), [done = std::move(done)](const auto&) { done(); });
  } else {
    errand_.network().after({}, std::move(done));
  }
  retired_ = true;
}

client::Deadline Bot::take_turn(std::span<const client::Event> events, client::Instant now) {
  for (const client::Event& event : events) {
    if (!retired_) {
      listener_(*this, event, now);
    }
    if (!retired_ && std::holds_alternative<client::event::StatusChanged>(event)) {
      status_changed();
    }
  }
  if (retired_) {
    return std::nullopt;
  }
  if (session_.status() == Status::online && session_.player() == nullptr && !signing_in_) {
    sign_in();
  }

  if (present()) {
    trouble_.clear();
    troubled_since_.reset();
  } else if (!trouble_.empty() && !troubled_since_) {
    troubled_since_ = now;
  }
  if (troubled_since_ && now >= *patience_ends()) {
    errand_.fail(trouble_);
  }
  racer_.advance(now);
  return client::earlier(racer_.next_deadline(), patience_ends());
}

client::Deadline Bot::patience_ends() const {
  if (!troubled_since_) {
    return std::nullopt;
  }
  return *troubled_since_ + (was_welcomed_ ? patience : first_patience);
}

void Bot::status_changed() {
  const client::Trouble& trouble = session_.trouble();
  if (session_.status() == Status::online) {
    was_welcomed_ = true;
  } else if (session_.status() == Status::reconnecting) {
    trouble_ = trouble.message;
  } else if (trouble.code == wire::Refusal::BAD_TOKEN && credentials_.password) {
    session_.start();
  } else if (trouble.code == wire::Refusal::REPLACED) {
    errand_.fail("Another program signed in as " + name() + ". Give each its own --name.");
  } else if (session_.status() == Status::stopped) {
    errand_.fail(trouble.message);
  }
}

// Registering comes first, since a failed sign-in counts against this address as a wrong password.
void Bot::sign_in() {
  signing_in_ = true;
  const std::string& key = errand_.invite().join_key;
  const auto done = std::bind_front(&Bot::signed_in, this);
  if (!credentials_.password) {
    session_.ask(request::join_as_guest(key, name(), request::As::bot), done);
    return;
  }
  session_.ask(request::register_account(key, name(), *credentials_.password, request::As::bot),
               [this, key, done](const client::Reply<wire::SignedIn>& reply) {
                 if (!reply && reply.error().code() == wire::Refusal::NAME_TAKEN) {
                   session_.ask(request::sign_in(key, name(), *credentials_.password), done);
                 } else {
                   done(reply);
                 }
               });
}

void Bot::signed_in(const client::Reply<wire::SignedIn>& reply) {
  if (reply) {
    signing_in_ = false;
    if (!reply->player().bot()) {
      errand_.fail(name() + " is a person's account, so a bot cannot play as it.");
    }
  } else if (reply.error().code() == wire::Refusal::UNAVAILABLE) {
    trouble_ = reply.error().message();
    errand_.network().after(sign_in_retry, [this] {
      signing_in_ = false;
      session_.start();
    });
  } else if (reply.error().code() == wire::Refusal::WRONG_PASSWORD) {
    errand_.fail("The name " + name() +
                 " is taken, and the password is wrong for it. Give its --password, or another "
                 "--name.");
  } else {
    errand_.fail("The server refused " + name() + ": " + reply.error().message());
  }
}

}  // namespace ninefold::bot

#include "client/bot/net/network.hpp"

#include <deque>
#include <utility>
#include <vector>

#include <boost/asio/io_context.hpp>
#include <boost/asio/post.hpp>
#include <boost/asio/steady_timer.hpp>

#include "client/bot/net/tls_link.hpp"
#include "engine/overloaded.hpp"

namespace ninefold::bot {
namespace {

namespace asio = boost::asio;
using Clock = std::chrono::steady_clock;

/// Joins one session to its link and its timer.
class Driver {
public:
  Driver(asio::io_context& io, asio::ssl::context& tls, client::Session& session,
         Network::Turn turn)
      : io_(io), tls_(tls), timer_(io), session_(session), turn_(std::move(turn)) {
    session_.on_work([this] { schedule(); });
    schedule();
  }

private:
  void schedule() {
    if (!std::exchange(has_work_, true) && !pumping_) {
      asio::post(io_, [this] { pump(); });
    }
  }

  void pump() {
    pumping_ = true;
    client::Deadline deadline;
    std::vector<client::Event> events = session_.take_events();
    do {
      deadline = turn_(events, Clock::now());
      has_work_ = false;
      for (const client::Order& order : session_.poll(Clock::now())) {
        carry_out(order);
      }
      events = session_.take_events();
    } while (has_work_ || !events.empty());
    pumping_ = false;
    wake_at(client::earlier(deadline, session_.next_deadline()));
  }

  // Waking early is harmless, so a deadline that only moves away leaves the timer alone.
  void wake_at(client::Deadline deadline) {
    if (!deadline || (alarm_ && *alarm_ <= *deadline)) {
      return;
    }
    alarm_ = deadline;
    timer_.expires_at(*deadline);
    timer_.async_wait([this](boost::system::error_code cancelled) {
      if (!cancelled) {
        alarm_.reset();
        pump();
      }
    });
  }

  void carry_out(const client::Order& order) {
    std::visit(Overloaded{[&](const client::order::Connect& connect) { open(connect.address); },
                          [&](const client::order::Send& send) { link_->send(send.bytes); },
                          [&](client::order::Close) { std::exchange(link_, nullptr)->close(); }},
               order);
  }

  void open(const proto::Address& address) {
    const auto passing = [this](auto report) {
      return [this, report](std::string_view text) {
        (session_.*report)(text, Clock::now());
        pump();
      };
    };
    link_ = TlsLink::open(io_, tls_, address,
                          {.opened = passing(&client::Session::link_opened),
                           .received = passing(&client::Session::link_received),
                           .lost = passing(&client::Session::link_lost)});
  }

  asio::io_context& io_;
  asio::ssl::context& tls_;
  asio::steady_timer timer_;
  client::Session& session_;
  Network::Turn turn_;
  std::shared_ptr<TlsLink> link_;
  client::Deadline alarm_;
  bool has_work_ = false;
  bool pumping_ = false;
};

}  // namespace

struct Network::Loop {
  asio::ssl::context tls{asio::ssl::context::tlsv13_client};
  asio::io_context io{1};
  std::deque<Driver> drivers;
};

Network::Network() : loop_(std::make_unique<Loop>()) {
  // A server is trusted by its pin alone, which the session checks.
  loop_->tls.set_verify_mode(asio::ssl::verify_none);
}

Network::~Network() = default;

void Network::drive(client::Session& session, Turn turn) {
  loop_->drivers.emplace_back(loop_->io, loop_->tls, session, std::move(turn));
}

void Network::after(client::Millis wait, std::function<void()> action) {
  const auto timer = std::make_shared<asio::steady_timer>(loop_->io, wait);
  timer->async_wait([timer, action = std::move(action)](boost::system::error_code) { action(); });
}

void Network::run() {
  const auto until_stopped = asio::make_work_guard(loop_->io);
  loop_->io.run();
}

void Network::stop() {
  loop_->io.stop();
}

}  // namespace ninefold::bot

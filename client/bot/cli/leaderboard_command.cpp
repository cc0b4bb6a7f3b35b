#include <iostream>
#include <set>
#include <vector>

#include "client/bot/cli/bot.hpp"
#include "client/bot/cli/commands.hpp"
#include "client/bot/cli/reports.hpp"
#include "proto/limits.hpp"

namespace ninefold::bot {
namespace {

constexpr client::Millis page_retry{500};
constexpr int most_retries = 20;

/// Reads the whole board, a page at a time.
class Reader {
public:
  Reader(const LeaderboardOptions& options, const std::string& secret)
      : errand_(options.invite),
        bot_(errand_, reader_account(secret), {}, std::bind_front(&Reader::heard, this)) {
    page_.set_include_bots(options.all);
    page_.set_limit(proto::max_page_length);
  }

  Result<std::vector<wire::LeaderboardRow>> read() {
    bot_.start();
    if (const Result<> ended = errand_.run(); !ended) {
      return ended.error();
    }
    return rows_;
  }

private:
  void heard(Bot& bot, const client::Event& /*event*/, client::Instant /*now*/) {
    // Two runs at once share the account, and take turns with it.
    if (bot.session().trouble().code == wire::Refusal::REPLACED && ++retries_ <= most_retries) {
      bot.start();
    }
    ask();
  }

  void ask() {
    if (bot_.present() && !asking_) {
      asking_ = true;
      bot_.session().ask(client::request::leaderboard(page_), std::bind_front(&Reader::take, this));
    }
  }

  void take(const client::Reply<wire::Leaderboard>& reply) {
    if (!reply) {
      refused(reply.error());
      return;
    }
    for (const wire::LeaderboardRow& row : reply->rows()) {
      // A result that is stored between two pages may push a player onto both.
      if (seen_.insert(row.player().id()).second) {
        rows_.push_back(row);
      }
    }
    page_.set_offset(page_.offset() + reply->rows_size());
    if (reply->rows().empty() || page_.offset() >= reply->total()) {
      bot_.retire([this] { errand_.succeed(); });
    }
    asking_ = false;
    ask();
  }

  void refused(const wire::Refusal& refusal) {
    const bool passing = !bot_.present() || refusal.code() == wire::Refusal::UNAVAILABLE;
    if (!passing || ++retries_ > most_retries) {
      errand_.fail(refusal.message());
    }
    errand_.network().after(page_retry, [this] {
      asking_ = false;
      ask();
    });
  }

  Errand errand_;
  Bot bot_;
  wire::GetLeaderboard page_;
  std::vector<wire::LeaderboardRow> rows_;
  std::set<std::uint64_t> seen_;
  bool asking_ = false;
  int retries_ = 0;
};

}  // namespace

Result<> run(const LeaderboardOptions& options) {
  const auto secret = kept_secret(options.invite.pin);
  if (!secret) {
    return secret.error();
  }
  const auto rows = Reader(options, *secret).read();
  if (!rows) {
    return rows.error();
  }
  if (options.json) {
    std::cout << leaderboard_json(*rows);
  } else if (!rows->empty()) {
    std::cout << leaderboard_table(*rows);
  } else {
    std::cout << (options.all ? "Nobody has run a rated race yet.\n"
                              : "No person has run a rated race yet. --all includes bots.\n");
  }
  return {};
}

}  // namespace ninefold::bot

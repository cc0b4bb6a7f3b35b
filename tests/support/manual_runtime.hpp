#pragma once

#include <algorithm>
#include <deque>
#include <optional>
#include <set>
#include <utility>

#include "server/service/ports/runtime.hpp"

namespace ninefold::test {

/// Clocks that move only when told, and offloaded work that runs on the test's own thread.
class ManualRuntime final : public service::Runtime {
public:
  [[nodiscard]] rules::Instant now() const override { return now_; }
  [[nodiscard]] rules::WallTime wall_time() const override { return date; }

  void set_alarm(rules::Instant when, std::function<void()> ring) override {
    alarm_ = {when, std::move(ring)};
  }

  bool offload(service::Lane lane, std::function<void()> work,
               std::function<void()> done) override {
    if (full.contains(lane)) {
      return false;
    }
    jobs_.push_back({lane, std::move(work), std::move(done)});
    return true;
  }

  /// Does all that falls due in `time`, in order.
  void advance(rules::Millis time = {}) {
    const rules::Instant end = now_ + time;
    run_jobs();
    while (alarm_ && alarm_->first <= end) {
      now_ = std::max(now_, alarm_->first);
      std::exchange(alarm_, std::nullopt)->second();
      run_jobs();
    }
    now_ = end;
  }

  rules::WallTime date{std::chrono::days(20'000)};
  std::set<service::Lane> full;  ///< These take no work.
  std::set<service::Lane> held;  ///< These keep their work waiting.

private:
  struct Job {
    service::Lane lane;
    std::function<void()> work;
    std::function<void()> done;
  };

  void run_jobs() {
    const auto runnable = [this](const Job& job) { return !held.contains(job.lane); };
    for (auto next = std::ranges::find_if(jobs_, runnable); next != jobs_.end();
         next = std::ranges::find_if(jobs_, runnable)) {
      const Job job = std::move(*next);
      jobs_.erase(next);
      job.work();
      job.done();
    }
  }

  rules::Instant now_{std::chrono::hours(1)};
  std::optional<std::pair<rules::Instant, std::function<void()>>> alarm_;
  std::deque<Job> jobs_;
};

}  // namespace ninefold::test

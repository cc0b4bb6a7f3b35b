#pragma once

#include <functional>
#include <memory>
#include <stop_token>
#include <utility>

namespace ninefold::desktop {

/// Work done off the GUI thread, one piece at a time. Starting the next piece, or destroying the
/// Job, cancels the one under way: its token is stopped and its result dropped. Nothing waits for
/// it, so the work must own all that it touches.
class Job {
public:
  Job() = default;
  Job(const Job&) = delete;
  Job& operator=(const Job&) = delete;
  ~Job() { cancel(); }

  /// Calls `work(std::stop_token)` on a pool thread, then `done` with its result on the GUI thread.
  template <class Work, class Done>
  void start(Work work, Done done) {
    launch([work = std::move(work), done = std::move(done)](const std::stop_token& stop) mutable {
      auto result = std::make_shared<decltype(work(stop))>(work(stop));
      return Delivery([done = std::move(done), result]() mutable { done(std::move(*result)); });
    });
  }

  void cancel();
  [[nodiscard]] bool running() const { return running_; }

private:
  using Delivery = std::function<void()>;

  void launch(std::function<Delivery(const std::stop_token&)> work);

  std::stop_source stop_{std::nostopstate};
  bool running_ = false;
};

}  // namespace ninefold::desktop

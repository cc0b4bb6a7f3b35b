#pragma once

#include <condition_variable>
#include <cstddef>
#include <deque>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

namespace ninefold::net {

/// Threads that take jobs, in order, from a bounded queue.
class WorkerPool {
public:
  struct Shape {
    int threads = 1;
    std::size_t queue_limit = 0;
    bool background = false;  ///< The threads yield the processor to those that are not.
  };

  explicit WorkerPool(Shape shape);

  /// False, and the job never runs, when the queue is full or the pool has stopped.
  bool submit(std::function<void()> job);
  /// Drops the jobs that wait, and waits for those that run.
  void stop();

private:
  void work(const std::stop_token& stop);

  Shape shape_;
  std::mutex mutex_;
  std::condition_variable_any arrived_;
  std::deque<std::function<void()>> jobs_;
  std::vector<std::jthread> threads_;  // Last, so that they are joined before the rest goes.
};

}  // namespace ninefold::net

#pragma once

#include <QObject>
#include <QThreadPool>
#include <memory>
#include <utility>

namespace ninefold::desktop {

/// Reads and writes off the GUI thread, in the order given. Unlike a Job, work is never dropped:
/// the destructor waits for it. Declare it after the members that the work touches.
class DiskThread {
public:
  DiskThread() { thread_.setMaxThreadCount(1); }

  /// Calls `work()` on the thread, then `done` with its result on the GUI thread, unless this has
  /// been destroyed by then.
  template <class Work, class Done>
  void run(Work work, Done done) {
    thread_.start([this, work = std::move(work), done = std::move(done)]() mutable {
      auto result = std::make_shared<decltype(work())>(work());
      QMetaObject::invokeMethod(
          &inbox_, [done = std::move(done), result]() mutable { done(std::move(*result)); },
          Qt::QueuedConnection);
    });
  }

private:
  QObject inbox_;
  QThreadPool thread_;
};

}  // namespace ninefold::desktop

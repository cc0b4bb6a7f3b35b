#include "client/desktop/work/job.hpp"

#include <QCoreApplication>
#include <QThreadPool>
#include <algorithm>

namespace ninefold::desktop {

void Job::cancel() {
  stop_.request_stop();
  running_ = false;
}

void Job::launch(std::function<Delivery(const std::stop_token&)> work) {
  cancel();
  stop_ = {};
  running_ = true;

  // More threads than cores, so that a hint never queues behind a booklet.
  constexpr int fewest_threads = 8;
  QThreadPool& pool = *QThreadPool::globalInstance();
  pool.setMaxThreadCount(std::max(pool.maxThreadCount(), fewest_threads));

  // The application waits for this pool as it is destroyed, so it outlives the work.
  pool.start([this, application = QCoreApplication::instance(), work = std::move(work),
              stop = stop_.get_token()] {
    QMetaObject::invokeMethod(
        application,
        [this, stop, deliver = work(stop)] {
          // Only the GUI thread stops the token, and a Job that is gone has stopped it.
          if (!stop.stop_requested()) {
            running_ = false;
            deliver();
          }
        },
        Qt::QueuedConnection);
  });
}

}  // namespace ninefold::desktop

#include "client/desktop/work/job.hpp"

#include <QCoreApplication>
#include <QThreadPool>
#include <thread>
#include <vector>

#include "tests/support/qt/stage.hpp"

namespace ninefold::desktop {
namespace {

void deliver_all_work() {
  QThreadPool::globalInstance()->waitForDone();
  QCoreApplication::sendPostedEvents();
}

TEST(Job, WorksOnAnotherThreadAndDeliversOnThisOne) {
  Job job;
  std::vector<std::thread::id> threads;
  job.start([](const std::stop_token&) { return std::this_thread::get_id(); },
            [&](std::thread::id worker) { threads = {worker, std::this_thread::get_id()}; });
  EXPECT_TRUE(job.running());
  deliver_all_work();
  EXPECT_FALSE(job.running());
  const std::thread::id here = std::this_thread::get_id();
  EXPECT_THAT(threads, testing::ElementsAre(testing::Ne(here), here));
}

TEST(Job, DropsTheResultOfWorkThatWasReplacedOrOutlivedIt) {
  std::vector<int> delivered;
  const auto start = [&](Job& job, int result) {
    job.start([result](const std::stop_token&) { return result; },
              [&](int value) { delivered.push_back(value); });
  };
  Job job;
  start(job, 1);
  start(job, 2);
  {
    Job brief;
    start(brief, 3);
  }
  deliver_all_work();
  EXPECT_THAT(delivered, testing::ElementsAre(2));
}

}  // namespace
}  // namespace ninefold::desktop

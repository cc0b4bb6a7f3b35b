#include "server/service/timer.hpp"

#include <memory>

#include <gtest/gtest.h>

#include "tests/support/manual_runtime.hpp"

namespace ninefold::service {
namespace {

using namespace std::chrono_literals;

TEST(Timers, FireInOrderAtTheTimeSetLast) {
  test::ManualRuntime runtime;
  Timers timers(runtime);
  std::string fired;
  Timer a(timers, [&] { fired += 'a'; });
  Timer b(timers, [&] { fired += 'b'; });
  a.set(runtime.now() + 1s);
  b.set(runtime.now() + 2s);
  a.set(runtime.now() + 3s);
  runtime.advance(1999ms);
  EXPECT_EQ(fired, "");
  runtime.advance(1h);
  EXPECT_EQ(fired, "ba");
}

TEST(Timers, OneMayDestroyItselfAndAnotherThatIsDue) {
  test::ManualRuntime runtime;
  Timers timers(runtime);
  int fired = 0;
  std::unique_ptr<Timer> first;
  std::unique_ptr<Timer> second;
  first = std::make_unique<Timer>(timers, [&] {
    first.reset();
    second.reset();
    ++fired;
  });
  second = std::make_unique<Timer>(timers, [&] { ++fired; });
  first->set(runtime.now());
  second->set(runtime.now());
  runtime.advance();
  EXPECT_EQ(fired, 1);
}

}  // namespace
}  // namespace ninefold::service

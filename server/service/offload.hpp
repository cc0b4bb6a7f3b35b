#pragma once

#include <coroutine>
#include <exception>
#include <optional>
#include <stdexcept>
#include <type_traits>
#include <utility>
#include <variant>

#include "server/service/ports/runtime.hpp"

namespace ninefold::service {

class LaneFull : public std::runtime_error {
public:
  LaneFull() : std::runtime_error("too much work is waiting") {}
};

/// `co_await Offload(runtime, lane, work)` runs `work` on another thread, and comes back to the
/// event loop with what it returned or threw. It throws LaneFull when the lane has no room.
///
/// `work` captures by reference, and only the coroutine's own variables and the stores: the
/// coroutine sleeps meanwhile, while everything else on the event loop moves on.
template <class Work>
class Offload : public std::suspend_always {
  // g++ 12 destroys the captures of a lambda inside a co_await expression twice (GCC bug 99576).
  static_assert(std::is_trivially_destructible_v<Work>, "capture by reference");

  using Value = std::invoke_result_t<Work&>;
  static constexpr bool returns_nothing = std::is_void_v<Value>;

public:
  Offload(Runtime& runtime, Lane lane, Work work) : runtime_(runtime), lane_(lane), work_(work) {}

  bool await_suspend(std::coroutine_handle<> waiter) {
    if (runtime_.offload(lane_, [this] { run(); }, [waiter] { waiter.resume(); })) {
      return true;
    }
    failure_ = std::make_exception_ptr(LaneFull());
    return false;
  }

  Value await_resume() {
    if (failure_) {
      std::rethrow_exception(failure_);
    }
    if constexpr (!returns_nothing) {
      return std::move(*value_);
    }
  }

private:
  void run() {
    try {
      if constexpr (returns_nothing) {
        work_();
      } else {
        value_.emplace(work_());
      }
    } catch (...) {
      failure_ = std::current_exception();
    }
  }

  Runtime& runtime_;
  Lane lane_;
  Work work_;
  std::optional<std::conditional_t<returns_nothing, std::monostate, Value>> value_;
  std::exception_ptr failure_;
};

}  // namespace ninefold::service

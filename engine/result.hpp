#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <variant>

namespace ninefold {

/// An expected failure: a code for programs and a sentence for the user.
struct Error {
  enum class Code : std::uint8_t {
    invalid,      ///< The input breaks a rule.
    unsupported,  ///< The request is well-formed, and can never be met.
    exhausted,    ///< A budget or a limit ran out.
    cancelled,    ///< The caller asked to stop.
    unavailable,  ///< Something outside the program failed: a file, a port, a database.
  };

  Code code = Code::invalid;
  std::string message;
};

/// A value or the reason that there is none: the part of C++23's std::expected that we use.
/// Reading the side that is absent throws.
template <class T = std::monostate, class E = Error>
class [[nodiscard]] Result {
public:
  Result() = default;
  Result(T value) : state_(std::in_place_index<0>, std::move(value)) {}
  Result(E error) : state_(std::in_place_index<1>, std::move(error)) {}

  [[nodiscard]] bool has_value() const { return state_.index() == 0; }
  explicit operator bool() const { return has_value(); }

  [[nodiscard]] T& operator*() & { return std::get<0>(state_); }
  [[nodiscard]] const T& operator*() const& { return std::get<0>(state_); }
  [[nodiscard]] T operator*() && { return std::get<0>(std::move(state_)); }
  T* operator->() { return &std::get<0>(state_); }
  const T* operator->() const { return &std::get<0>(state_); }

  [[nodiscard]] const E& error() const { return std::get<1>(state_); }

private:
  std::variant<T, E> state_;
};

}  // namespace ninefold

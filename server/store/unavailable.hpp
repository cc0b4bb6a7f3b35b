#pragma once

#include <utility>

#include <fmt/format.h>

#include "engine/result.hpp"

namespace ninefold::store {

/// The failure of something outside the program, in one sentence.
template <class... Values>
[[nodiscard]] Error unavailable(fmt::format_string<Values...> sentence, Values&&... values) {
  return {Error::Code::unavailable, fmt::format(sentence, std::forward<Values>(values)...)};
}

}  // namespace ninefold::store

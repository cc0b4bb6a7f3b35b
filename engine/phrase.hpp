#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <type_traits>

namespace ninefold {

/// Puts the first of `parts` in the place of each "%1", the second in that of each "%2", and so on
/// to "%9". A sentence made like this stays whole in the source, where translators can find it.
[[nodiscard]] std::string fill_in(std::string_view pattern,
                                  std::initializer_list<std::string> parts);

/// `fill_in` for any mix of text and numbers.
template <class... Parts>
[[nodiscard]] std::string phrase(std::string_view pattern, const Parts&... parts) {
  const auto text = []<class Part>(const Part& part) {
    if constexpr (std::is_same_v<Part, char>) {
      return std::string{part};
    } else if constexpr (std::is_integral_v<Part>) {
      return std::to_string(part);
    } else {
      return std::string(part);
    }
  };
  return fill_in(pattern, {text(parts)...});
}

}  // namespace ninefold

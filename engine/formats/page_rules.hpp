#pragma once

#include <cstdint>
#include <string_view>

namespace ninefold::formats {

enum class PageRules : std::uint8_t {
  classic,
  diagonals,
  unreadable,  ///< Of a variant that the givens alone do not describe.
};

/// The rules that the path and query of a web address name. Its host says nothing, since a site
/// that is named after one variant offers others too.
[[nodiscard]] PageRules rules_of_page(std::string_view address);

}  // namespace ninefold::formats

#include "engine/formats/space_grid.hpp"

#include <algorithm>
#include <utility>

#include "engine/formats/plain_text.hpp"

namespace ninefold::formats {
namespace {

constexpr std::size_t side = 9;

// Editors trim the ends of lines. If none starts with a space, the starts may be trimmed too.
bool keeps_columns(const std::vector<SpaceGrid::Line>& lines) {
  const auto is_whole = [](const SpaceGrid::Line& line) { return line.text.size() == side; };
  const auto is_indented = [](const SpaceGrid::Line& line) { return line.text.starts_with(' '); };
  return std::ranges::all_of(lines, is_whole) ||
         (std::ranges::any_of(lines, is_whole) && std::ranges::any_of(lines, is_indented));
}

}  // namespace

bool SpaceGrid::hold(LineNumber line, std::string_view text) {
  const bool blank = consists_of(text, " ");
  const bool may_be_row =
      consists_of(text, "123456789 ") && (blank ? text.size() == side : text.size() <= side);
  run_too_long_ = may_be_row && (run_too_long_ || held_.size() == side);
  if (!may_be_row || run_too_long_) {
    return false;
  }
  held_.push_back({line, std::string(text)});
  return true;
}

std::vector<SpaceGrid::Line> SpaceGrid::release() {
  const auto has_digit = [](const Line& line) { return !consists_of(line.text, " "); };
  if (held_.size() == side && !run_too_long_ && keeps_columns(held_) &&
      std::ranges::any_of(held_, has_digit)) {
    for (Line& line : held_) {
      line.text.resize(side, ' ');
      std::ranges::replace(line.text, ' ', '.');
    }
  }
  return std::exchange(held_, {});
}

}  // namespace ninefold::formats

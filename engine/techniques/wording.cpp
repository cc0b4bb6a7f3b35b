#include "engine/techniques/wording.hpp"

#include <algorithm>
#include <array>
#include <vector>

namespace ninefold::wording {

std::string fill(std::string_view pattern, std::initializer_list<std::string> parts) {
  constexpr std::string_view slot = "{}";
  std::string text;
  for (const std::string& part : parts) {
    const std::size_t at = pattern.find(slot);
    assert(at != std::string_view::npos);
    text.append(pattern.substr(0, at)).append(part);
    pattern.remove_prefix(at + slot.size());
  }
  return text.append(pattern);
}

std::string list(std::span<const std::string> items, std::string_view last) {
  std::string text;
  for (std::size_t i = 0; i < items.size(); ++i) {
    if (i > 0) {
      text += i + 1 < items.size() ? ", " : " " + std::string(last) + " ";
    }
    text += items[i];
  }
  return text;
}

std::string list(DigitSet digits, std::string_view last) {
  std::vector<std::string> items;
  for (const Digit digit : digits) {
    items.push_back(symbol(digit));
  }
  return list(items, last);
}

std::string list(const CellSet& cells, const Layout& layout, std::string_view last) {
  std::vector<std::string> items;
  for (const Cell cell : cells) {
    items.push_back(layout.name_of(cell));
  }
  return list(items, last);
}

std::string list(std::span<const House> houses) {
  const auto is_like_the_first = [houses](const House& house) {
    return house.kind == houses.front().kind && house.kind != House::Kind::diagonal;
  };
  const bool by_number = houses.size() > 1 && std::ranges::all_of(houses, is_like_the_first);
  std::vector<std::string> items;
  for (const House& house : houses) {
    items.push_back(by_number ? std::to_string(house.number + 1) : house.name());
  }
  if (!by_number) {
    return list(items);
  }
  const std::string first = houses.front().name();
  const char* plural = houses.front().kind == House::Kind::box ? "es " : "s ";
  return first.substr(0, first.find(' ')) + plural + list(items);
}

std::string symbol(Digit digit) {
  return {digit.symbol()};
}

std::string phrase(Candidate candidate, const Layout& layout) {
  return symbol(candidate.digit) + " in " + layout.name_of(candidate.cell);
}

std::string outcome(const Step& step, const Layout& layout) {
  std::string text;
  const auto add = [&text](const std::string& clause) {
    text += (text.empty() ? "" : "; ") + clause;
  };
  for (const auto [cell, digit] : step.placements) {
    add(layout.name_of(cell) + " is " + symbol(digit));
  }

  std::array<DigitSet, max_cells> lost{};
  CellSet untold;
  for (const auto [cell, digit] : step.removals) {
    lost[cell.index()].insert(digit);
    untold.insert(cell);
  }
  while (!untold.empty()) {
    const DigitSet digits = lost[untold.front().index()];
    CellSet alike;
    for (const Cell cell : untold) {
      if (lost[cell.index()] == digits) {
        alike.insert(cell);
      }
    }
    add(list(alike, layout) + " cannot be " + list(digits, "or"));
    untold -= alike;
  }
  return text;
}

}  // namespace ninefold::wording

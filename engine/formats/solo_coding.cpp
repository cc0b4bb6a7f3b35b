#include "engine/formats/solo_coding.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "engine/formats/entry.hpp"
#include "engine/formats/plain_text.hpp"

namespace ninefold::formats {
namespace {

constexpr int most_zeros = 26;
// 'z' is this many openings with no wall after them.
constexpr int most_openings = 25;

char run_letter(int length) {
  return static_cast<char>('a' + length - 1);
}

// The places for a wall in Solo's order: along each row, then down each column.
std::vector<std::pair<int, int>> neighbour_pairs(int size) {
  std::vector<std::pair<int, int>> pairs;
  for (const auto& [along, across] : {std::pair{1, size}, std::pair{size, 1}}) {
    for (int i = 0; i < size * (size - 1); ++i) {
      const int cell = i / (size - 1) * across + i % (size - 1) * along;
      pairs.emplace_back(cell, cell + along);
    }
  }
  return pairs;
}

Error stray_in_id(char c) {
  return malformed(fmt::format("{} has no place in a Solo ID", shown({&c, 1})));
}

}  // namespace

std::string encode_numbers(std::span<const int> numbers) {
  std::string text;
  int zeros = 0;
  const auto end_run = [&] {
    for (; zeros > 0; zeros -= std::min(zeros, most_zeros)) {
      text += run_letter(std::min(zeros, most_zeros));
    }
  };
  for (const int number : numbers) {
    if (number == 0) {
      ++zeros;
      continue;
    }
    text += zeros == 0 && !text.empty() ? "_" : "";
    end_run();
    text += std::to_string(number);
  }
  end_run();
  return text;
}

Result<std::vector<int>> decode_numbers(std::string_view text, int size) {
  std::vector<int> numbers;
  while (!text.empty() && numbers.size() <= 2 * max_cells) {
    const char c = text.front();
    const std::size_t digits = std::min(text.find_first_not_of(decimal_digits), text.size());
    if (const auto number = number_in(text.substr(0, digits)); number > 0) {
      numbers.push_back(*number);
    } else if (c >= 'a' && c <= 'z') {
      numbers.resize(numbers.size() + (c - 'a' + 1));
    } else if (c != '_') {
      return stray_in_id(c);
    }
    text.remove_prefix(std::max<std::size_t>(digits, 1));
  }
  if (std::ssize(numbers) != size * size) {
    const std::string_view pattern =
        text.empty() ? "the Solo ID has {0} cells; a {1}×{1} puzzle has {2}"
                     : "the Solo ID has over {0} cells; a {1}×{1} puzzle has {2}";
    return malformed(fmt::format(fmt::runtime(pattern), numbers.size(), size, size * size));
  }
  return numbers;
}

std::string encode_areas(std::span<const int> areas, int size) {
  std::string text;
  int openings = 0;
  const auto add_wall = [&] {
    for (; openings > most_openings; openings -= most_openings) {
      text += 'z';
    }
    text += openings == 0 ? '_' : run_letter(openings);
    openings = 0;
  };
  for (const auto& [a, b] : neighbour_pairs(size)) {
    if (areas[a] == areas[b]) {
      ++openings;
    } else {
      add_wall();
    }
  }
  add_wall();
  return text;
}

Result<std::vector<int>> decode_areas(std::string_view text, int size) {
  const auto pairs = neighbour_pairs(size);
  std::vector<int> areas(size * size);
  std::iota(areas.begin(), areas.end(), 0);

  std::size_t place = 0;
  for (const char c : text) {
    if (c != '_' && (c < 'a' || c > 'z')) {
      return stray_in_id(c);
    }
    const int openings = c == '_' ? 0 : std::min(c - 'a' + 1, most_openings);
    for (int i = 0; i < openings; ++i, ++place) {
      if (place < pairs.size()) {
        const int a = areas[pairs[place].first];
        const int b = areas[pairs[place].second];
        std::ranges::replace(areas, std::max(a, b), std::min(a, b));
      }
    }
    place += c == 'z' ? 0 : 1;
  }
  // One more wall closes the last run.
  if (place != pairs.size() + 1) {
    return malformed(place <= pairs.size() ? "the borders in the Solo ID end early"
                                           : "the borders in the Solo ID go past the grid");
  }

  // Each area now bears the number of its first cell.
  int count = 0;
  for (int i = 0; i < size * size; ++i) {
    areas[i] = areas[i] == i ? count++ : areas[areas[i]];
  }
  return areas;
}

}  // namespace ninefold::formats

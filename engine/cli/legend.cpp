#include "engine/cli/legend.hpp"

#include <algorithm>
#include <vector>

#include <fmt/core.h>

namespace ninefold::cli {
namespace {

// A label for each cell, under the headings that the steps use: r4c7 is in r4, below c7.
std::string map_of(const Layout& layout, const std::vector<std::string>& labels) {
  const std::size_t longest = std::ranges::max(labels, {}, &std::string::size).size();
  const std::size_t width = 1 + std::max(longest, fmt::formatted_size("c{}", layout.size()));
  std::string text = "     ";
  for (int column = 1; column <= layout.size(); ++column) {
    text += fmt::format("{:>{}}", fmt::format("c{}", column), width);
  }
  for (int row = 0; row < layout.size(); ++row) {
    text += fmt::format("\n  r{:<2}", row + 1);
    for (int column = 0; column < layout.size(); ++column) {
      text += fmt::format("{:>{}}", labels[layout.cell_at(row, column).index()], width);
    }
  }
  return text + '\n';
}

std::vector<std::string> piece_labels(const Layout& layout) {
  std::vector<std::string> labels(layout.cell_count());
  for (const Cell cell : layout.cells()) {
    labels[cell.index()] = std::to_string(layout.region_of(cell) + 1);
  }
  return labels;
}

// From 0: a to z, then aa, ab and so on.
std::string letters_for(int number) {
  constexpr int letters = 26;
  const std::string before = number < letters ? "" : letters_for(number / letters - 1);
  return before + static_cast<char>('a' + number % letters);
}

std::vector<std::string> cage_labels(const Layout& layout) {
  std::vector<std::string> labels(layout.cell_count(), ".");
  int number = 0;
  for (const Cage& cage : layout.cages()) {
    const std::string label = fmt::format("{}{}", cage.sum, letters_for(number++));
    for (const Cell cell : cage.cells) {
      labels[cell.index()] = label;
    }
  }
  return labels;
}

}  // namespace

std::string legend_of(const Layout& layout) {
  std::string text;
  if (layout.plan().diagonals) {
    text += "Each of the two long diagonals holds every digit once.\n";
  }
  if (!layout.has_boxes()) {
    text += "Pieces, by number:\n" + map_of(layout, piece_labels(layout));
  }
  if (!layout.cages().empty()) {
    text +=
        "Cages, by sum, with letters to tell them apart:\n" + map_of(layout, cage_labels(layout));
    text += layout.size() == max_size ? "In sums, the digits A to G are 10 to 16.\n" : "";
  }
  return text;
}

}  // namespace ninefold::cli

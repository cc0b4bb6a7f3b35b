#include "engine/formats/solo.hpp"

#include <algorithm>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "engine/formats/cells.hpp"
#include "engine/formats/numbered.hpp"
#include "engine/formats/solo_coding.hpp"

namespace ninefold::formats {
namespace {

// What stands before the colon: "2x3" for boxes 2 high and 3 wide or "9j" for a jigsaw, then "x"
// for diagonals, "k" for Killer, and the symmetry and difficulty, which do not matter here.
struct SoloShape {
  int box_height = 0;
  int box_width = 1;
  bool jigsaw = false;
  bool diagonals = false;
  bool killer = false;

  [[nodiscard]] int size() const { return box_height * box_width; }
};

std::optional<int> take_small_number(std::string_view& text) {
  const std::size_t digits = std::min(text.find_first_not_of(decimal_digits), text.size());
  const auto number = digits <= 2 ? number_in(text.substr(0, digits)) : std::nullopt;
  text.remove_prefix(digits);
  return number;
}

std::optional<SoloShape> shape_of(std::string_view text) {
  SoloShape shape{.box_height = take_small_number(text).value_or(0)};
  const bool boxed = text.size() > 1 && text[0] == 'x' && is_digit(text[1]);
  if (boxed) {
    text.remove_prefix(1);
    shape.box_width = take_small_number(text).value_or(0);
  }
  shape.jigsaw = contains(text, "j") || shape.box_width == 1;
  shape.diagonals = contains(text, "x");
  shape.killer = contains(text, "k");
  // Solo stops at 31, so "6x6:" and "9x9:" are a person's labels.
  const bool known = (boxed || text.starts_with('j')) && consists_of(text, "jxkrmadtbieu248");
  return known && shape.size() > 1 && shape.size() <= 31 ? std::optional(shape) : std::nullopt;
}

Result<std::vector<Cage>> read_cages(std::string_view walls, std::string_view clues, int size) {
  const auto areas = decode_areas(walls, size);
  const auto sums = decode_numbers(clues, size);
  if (!areas || !sums) {
    return areas ? sums.error() : areas.error();
  }
  std::vector<Cage> cages(std::ranges::max(*areas) + 1);
  for (int i = 0; i < size * size; ++i) {
    Cage& cage = cages[(*areas)[i]];
    if (cage.sum > 0 && (*sums)[i] > 0) {
      return malformed("a cage of the Solo ID has two sums");
    }
    cage.cells.insert(Cell(i));
    cage.sum += (*sums)[i];
  }
  return cages;
}

Result<Puzzle> read_description(const SoloShape& shape, std::string_view description) {
  const int size = shape.size();
  if (!is_size(size)) {
    return malformed(fmt::format("a grid has 4, 6, 9 or 16 rows, not {}", size));
  }
  const auto parts = words_of(description, ",");
  const std::size_t needed = 1 + (shape.jigsaw ? 1 : 0) + (shape.killer ? 2 : 0);
  if (parts.size() < needed) {
    return malformed("the Solo ID ends before its pieces or cages");
  }
  if (parts.size() > needed && consists_of(parts[needed], "abcdefghijklmnopqrstuvwxyz_") &&
      contains(parts[needed], "_")) {
    return malformed("the Solo ID has borders, but no j or k before its colon");
  }
  const auto givens = decode_numbers(parts[0], size);
  auto regions =
      shape.jigsaw ? decode_areas(parts[1], size) : box_numbers(shape.box_height, shape.box_width);
  auto cages =
      shape.killer ? read_cages(parts[needed - 2], parts[needed - 1], size) : std::vector<Cage>{};
  if (!givens || !regions) {
    return givens ? regions.error() : givens.error();
  }
  if (!cages) {
    return cages.error();
  }
  return puzzle_of_numbers({size, std::move(*regions), shape.diagonals, std::move(*cages)},
                           *givens);
}

}  // namespace

std::optional<Entry> find_solo_id(LineNumber line, std::string_view text) {
  if (text.find_first_of(":#") == std::string_view::npos) {
    return std::nullopt;
  }
  for (std::string_view word : words_of(text, " \t\"'`<>()[];=&?")) {
    const std::size_t colon = word.rfind(':');
    const std::size_t mark =
        colon != std::string_view::npos && !word.substr(colon).starts_with(":/") ? colon
                                                                                 : word.rfind('#');
    if (mark == std::string_view::npos) {
      continue;
    }
    const std::string_view before = word.substr(0, mark);
    const auto shape = shape_of(before.substr(before.find_last_of("#/,:") + 1));
    const std::string_view description = word.substr(mark + 1);
    if (!shape || description.empty()) {
      continue;
    }
    if (word[mark] == '#') {
      return fault_at(line,
                      "this is a seed of Solo, which does not hold the puzzle; copy the game "
                      "ID from Solo's Game menu, under Specific");
    }
    // "4x4:" may also label a line of cells, which has dots or zeros where an ID has letters.
    const std::string_view id = description.substr(0, description.find_last_not_of('.') + 1);
    if (!contains(id, ".") && !consists_of(id, decimal_digits)) {
      return entry_at(line, read_description(*shape, id));
    }
  }
  return std::nullopt;
}

Result<std::string> solo_id(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  const int size = layout.size();
  const SoloShape shape{layout.box_height(), layout.box_width(), !layout.has_boxes(),
                        layout.plan().diagonals, !layout.cages().empty()};

  std::string description = encode_numbers(numbers_of(puzzle.givens));
  if (shape.jigsaw) {
    description += ',' + encode_areas(layout.plan().regions, size);
  }
  if (shape.killer) {
    std::vector<int> sums(layout.cell_count());
    for (const Cage& cage : layout.cages()) {
      sums[cage.cells.front().index()] = cage.sum;
    }
    description += ',' + encode_areas(cage_numbers(layout), size) + ',' + encode_numbers(sums);
  }

  if (const auto back = read_description(shape, description); !back || *back != puzzle) {
    return Error{Error::Code::unsupported,
                 "a Solo ID needs connected pieces, and connected cages that cover the grid"};
  }
  const std::string grid = shape.jigsaw ? fmt::format("{}j", size)
                                        : fmt::format("{}x{}", shape.box_height, shape.box_width);
  return grid + (shape.diagonals ? "x" : "") + (shape.killer ? "k" : "") + ':' + description;
}

}  // namespace ninefold::formats

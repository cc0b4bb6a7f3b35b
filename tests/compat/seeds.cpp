// Prints the puzzles of one seed for many specifications. It uses nothing but the engine, so that
// seeds_test.py can build it with a second compiler.

#include <iostream>
#include <string>

#include "engine/generator/generator.hpp"

namespace ninefold {
namespace {

std::string rules_of(const Layout& layout) {
  std::string text;
  if (!layout.has_boxes()) {
    text += " pieces ";
    for (const Cell cell : layout.cells()) {
      text += Digit(layout.region_of(cell) + 1).symbol();
    }
  }
  for (const Cage& cage : layout.cages()) {
    text += " " + std::to_string(cage.sum);
    for (const Cell cell : cage.cells) {
      text += (cell == cage.cells.front() ? "=" : "+") + std::to_string(cell.index());
    }
  }
  return text;
}

void print_puzzle(const std::string& label, const Specification& specification) {
  const Puzzle puzzle = generate(specification, "Zoë 1", 3)->puzzle;
  std::cout << label << ": " << puzzle.givens.line() << rules_of(puzzle.layout) << '\n';
}

void print_kinds(int size, Variant variant) {
  for (const Level level : all_levels) {
    const auto specification = Specification::of({size, variant, level});
    // Unoptimised, the hardest of the largest take too long.
    if (check(specification) && (size < 16 || level <= Level::hard)) {
      print_puzzle(
          std::to_string(size) + " " + std::string(name(variant)) + " " + std::string(name(level)),
          specification);
    }
  }
}

void print_seeds() {
  std::cout << "generator version " << generator_version << '\n';
  for (const int size : all_sizes) {
    for (const Variant variant : all_variants) {
      print_kinds(size, variant);
    }
  }
  for (const Symmetry symmetry : all_symmetries) {
    print_puzzle(std::string(name(symmetry)), {.level = {}, .symmetry = symmetry});
  }
  print_puzzle("22 clues", {.level = {}, .clues = 22});
  print_puzzle("minimal", {.level = {}, .minimal = true});
  print_puzzle("xy-wing", {.level = {}, .technique = Technique::xy_wing});
  print_puzzle("row-retry", {.fill = Fill::row_retry});
}

}  // namespace
}  // namespace ninefold

int main() {
  try {
    ninefold::print_seeds();
  } catch (const std::exception& error) {
    std::cerr << "a puzzle could not be generated: " << error.what() << '\n';
    return 1;
  }
}

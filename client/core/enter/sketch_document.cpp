#include "client/core/enter/sketch_document.hpp"

#include <algorithm>
#include <stdexcept>

#include <nlohmann/json.hpp>

namespace ninefold::client {
namespace {

void expect_of_sketch(bool holds) {
  if (!holds) {
    throw std::range_error("a value does not fit the grid");
  }
}

int sketched_number(const nlohmann::json& value, int highest) {
  expect_of_sketch(value.is_number_unsigned() && value <= highest);
  return value.get<int>();
}

CellSet sketched_cells(const nlohmann::json& indices, int size) {
  CellSet cells;
  for (const nlohmann::json& index : indices) {
    cells.insert(Cell(sketched_number(index, size * size - 1)));
  }
  return cells;
}

nlohmann::json indices_in_sketch(const CellSet& cells) {
  nlohmann::json indices = nlohmann::json::array();
  for (const Cell cell : cells) {
    indices.push_back(cell.index());
  }
  return indices;
}

Sketch read_sketch(const nlohmann::json& object) {
  const int size = sketched_number(object.at("size"), max_size);
  expect_of_sketch(std::ranges::count(all_sizes, size) == 1);
  const nlohmann::json& rules = object.at("rules");
  Sketch sketch(size, {.diagonals = rules.at("diagonals").get<bool>(),
                       .pieces = rules.at("pieces").get<bool>(),
                       .cages = rules.at("cages").get<bool>()});
  for (const Cell cell : sketch.givens().cells()) {
    if (const int value = sketched_number(object.at("givens").at(cell.index()), size); value > 0) {
      sketch.set(cell, Digit(value));
    }
  }
  for (const nlohmann::json& piece : object.at("pieces")) {
    expect_of_sketch(!sketch.add_piece(sketched_cells(piece, size)));
  }
  for (const nlohmann::json& cage : object.at("cages")) {
    const int sum = sketched_number(cage.at("sum"), sums_of(size, size).highest);
    expect_of_sketch(!sketch.add_cage({sum, sketched_cells(cage.at("cells"), size)}));
  }
  return sketch;
}

void write_sketch(const Sketch& sketch, nlohmann::json& object) {
  const auto [diagonals, pieces, cages] = sketch.rules();
  object["size"] = sketch.size();
  object["rules"] = {{"diagonals", diagonals}, {"pieces", pieces}, {"cages", cages}};
  for (const Cell cell : sketch.givens().cells()) {
    const std::optional<Digit> digit = sketch.givens()[cell];
    object["givens"].push_back(digit ? digit->value() : 0);
  }
  object["pieces"] = nlohmann::json::array();
  for (const CellSet& piece : sketch.pieces()) {
    object["pieces"].push_back(indices_in_sketch(piece));
  }
  object["cages"] = nlohmann::json::array();
  for (const Cage& cage : sketch.cages()) {
    object["cages"].push_back({{"sum", cage.sum}, {"cells", indices_in_sketch(cage.cells)}});
  }
}

}  // namespace

Document<Sketch> sketch_in(const std::filesystem::path& data_folder) {
  return {data_folder / "sketch.json",
          {.name = "ninefold-sketch", .version = 1, .read = read_sketch, .write = write_sketch}};
}

}  // namespace ninefold::client

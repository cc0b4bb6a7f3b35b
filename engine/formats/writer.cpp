#include "engine/formats/writer.hpp"

#include <fmt/core.h>

#include "engine/formats/json.hpp"
#include "engine/formats/link.hpp"
#include "engine/formats/numbered.hpp"
#include "engine/formats/solo.hpp"

namespace ninefold::formats {
namespace {

std::string drawn_grid(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  std::string border = "+";
  for (int box = 0; box < layout.size() / layout.box_width(); ++box) {
    border += std::string(2 * layout.box_width() + 1, '-') + '+';
  }
  border += '\n';

  const std::string symbols = puzzle.givens.line();
  std::string text;
  for (int row = 0; row < layout.size(); ++row) {
    text += row % layout.box_height() == 0 ? border : "";
    for (int column = 0; column < layout.size(); ++column) {
      text += column % layout.box_width() == 0 ? "| " : "";
      text += {symbols[layout.cell_at(row, column).index()], ' '};
    }
    text += "|\n";
  }
  return text + border;
}

std::string compact_grid(const Grid& givens) {
  const std::string symbols = givens.line();
  std::string text;
  for (int row = 0; row < givens.size(); ++row) {
    text += symbols.substr(row * givens.size(), givens.size()) + '\n';
  }
  return text;
}

// A field a cell, since a spreadsheet would round a whole puzzle in one field as a number.
std::string sheet_grid(const Grid& givens) {
  std::string text;
  int count = 0;
  for (const int number : numbers_of(givens)) {
    text += number > 0 ? std::to_string(number) : "";
    text += ++count % givens.size() == 0 ? '\n' : ',';
  }
  return text;
}

}  // namespace

std::string_view name(Format format) {
  switch (format) {
    case Format::line: return "line";
    case Format::grid: return "grid";
    case Format::sdk: return "sdk";
    case Format::csv: return "csv";
    case Format::json: return "json";
    case Format::tatham: return "tatham";
    case Format::link: return "link";
  }
  return {};
}

Format default_format(Variant variant) {
  return variant == Variant::classic ? Format::line : Format::json;
}

Result<> check_holds(Format format, Variant variant) {
  if (variant == Variant::classic || format == Format::json || format == Format::tatham ||
      format == Format::link) {
    return {};
  }
  return Error{Error::Code::unsupported,
               fmt::format("the format {} cannot hold the rules of the variant {}; use json, "
                           "tatham or link",
                           name(format), name(variant))};
}

Result<std::string> write(const Puzzle& puzzle, Format format, const Details& details) {
  if (const auto holds = check_holds(format, puzzle.layout.variant()); !holds) {
    return holds.error();
  }
  switch (format) {
    case Format::line: return puzzle.givens.line() + '\n';
    case Format::grid: return drawn_grid(puzzle);
    case Format::sdk: return compact_grid(puzzle.givens);
    case Format::csv: return sheet_grid(puzzle.givens);
    case Format::json: return json_of(puzzle, details) + '\n';
    case Format::link: return link_to(puzzle) + '\n';
    case Format::tatham: break;
  }
  const auto id = solo_id(puzzle);
  return id ? *id + '\n' : id;
}

std::string_view separator(Format format) {
  return format == Format::grid || format == Format::sdk || format == Format::csv ? "\n" : "";
}

}  // namespace ninefold::formats

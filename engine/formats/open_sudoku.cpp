#include "engine/formats/open_sudoku.hpp"

#include <vector>

#include <fmt/core.h>
#include <pugixml.hpp>

#include "engine/formats/cells.hpp"
#include "engine/formats/one_line.hpp"

// pugixml needs a whole document in memory, and a collection may be any length. So the tags are
// told apart here, and it parses each game's.

namespace ninefold::formats {
namespace {

constexpr std::string_view xml_ends_early = "the XML ends early";

// A saved game is "version: 1", then for each cell "digit|notes|editable|". Later versions have
// more kinds of notes.
Entry read_saved_game(LineNumber line, std::string_view data) {
  constexpr std::size_t cell_count = 81;
  const auto fields = words_of(data.substr(data.find(':') + 1), "| \t\n");
  const std::size_t each = fields.empty() ? 0 : (fields.size() - 1) / cell_count;
  if (each < 3 || fields.size() != 1 + each * cell_count) {
    return fault_at(line, "the saved game does not have 81 cells");
  }
  std::vector<std::string_view> cells(cell_count);
  for (std::size_t i = 0; i < cell_count; ++i) {
    const bool editable = fields[(i + 1) * each] != "0";
    cells[i] = editable ? "" : fields[1 + i * each];
  }
  return read_line_of_cells(line, cells);
}

Entry read_game(LineNumber line, std::string tag) {
  if (!tag.ends_with("/>")) {
    tag.insert(tag.size() - 1, "/");
  }
  pugi::xml_document document;
  if (const auto parsed =
          document.load_buffer(tag.data(), tag.size(), pugi::parse_default, pugi::encoding_utf8);
      !parsed) {
    return fault_at(line, fmt::format("the XML is not valid: {}", lowered(parsed.description())));
  }
  const pugi::xml_attribute attribute = document.first_child().attribute("data");
  if (attribute.empty()) {
    return fault_at(line, "the game has no data");
  }
  const std::string_view data = trimmed(attribute.value());
  if (data.starts_with("version:")) {
    return read_saved_game(line, data);
  }
  std::string symbols = plain(data);
  std::erase(symbols, ' ');
  return read_line_of_symbols(line, symbols);
}

}  // namespace

bool OpenSudokuReader::opens(std::string_view line) {
  line = trimmed(line.substr(0, 200));
  return line.starts_with("<?xml") || line.starts_with("<opensudoku") || line.starts_with("<game ");
}

bool OpenSudokuReader::step() {
  if (!skip_past("<")) {
    return give_up(source_.line(), xml_ends_early);
  }
  const LineNumber line = source_.line();
  if (source_.peek(3) == "!--") {
    return skip_past("-->") || give_up(line, xml_ends_early);
  }
  if (source_.peek(3) == "![C") {
    return skip_past("]]>") || give_up(line, xml_ends_early);
  }
  const auto tag = read_tag();
  if (!tag) {
    const bool ended = source_.peek(1).empty();
    return give_up(line, ended ? xml_ends_early : "an XML tag is longer than 1 MiB");
  }
  return take_tag(line, *tag);
}

bool OpenSudokuReader::take_tag(LineNumber line, const std::string& tag) {
  if (is_among(tag[1], "?!")) {
    return true;
  }
  if (tag[1] == '/') {
    return --depth_ > 0;
  }
  const std::string_view name = std::string_view(tag).substr(1, tag.find_first_of(" \t\n/>") - 1);
  if (name == "game") {
    lines_.add(read_game(line, tag));
  } else if (depth_ == 0 && !name.starts_with("opensudoku")) {
    return give_up(line,
                   fmt::format("the XML starts with {}, so it is not OpenSudoku's", shown(name)));
  }
  if (!tag.ends_with("/>") && ++depth_ > max_nesting) {
    return give_up(line, "XML elements are nested more than 32 deep");
  }
  return depth_ > 0;
}

std::optional<std::string> OpenSudokuReader::read_tag() {
  std::string tag = "<";
  char quote = 0;
  while (tag.size() <= max_puzzle_bytes) {
    const auto c = source_.get();
    if (!c) {
      break;
    }
    tag += *c;
    if (quote != 0) {
      quote = *c == quote ? '\0' : quote;
    } else if (*c == '"' || *c == '\'') {
      quote = *c;
    } else if (*c == '>') {
      return tag;
    }
  }
  return std::nullopt;
}

bool OpenSudokuReader::skip_past(std::string_view end) {
  while (const auto c = source_.get()) {
    if (*c == end.front() && source_.peek(end.size() - 1) == end.substr(1)) {
      source_.skip(end.size() - 1);
      return true;
    }
  }
  return false;
}

// Nothing marks where a broken document ends, so the rest of the text goes with it.
bool OpenSudokuReader::give_up(LineNumber line, std::string_view cause) {
  lines_.add(fault_at(line, cause));
  while (source_.peek_line()) {
    source_.skip_line();
  }
  return false;
}

}  // namespace ninefold::formats

#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/formats/line_reader.hpp"
#include "engine/formats/text_source.hpp"

namespace ninefold::formats {

/// Streams through one value in brackets: a JSON puzzle, a grid as a programming language writes
/// it, or a list of these of any length.
class BracketReader {
public:
  /// Where such a value opens on a line: at its start, or after "board =".
  static std::optional<std::size_t> opening_in(std::string_view line);

  /// `source` stands at the opening bracket.
  BracketReader(TextSource& source, LineReader& lines) : source_(source), lines_(lines) {}

  /// Reads on a little. False once the value is over.
  bool step();

private:
  bool opens_object();
  bool read_object();
  void read_item(char first);
  void end_row();
  void skip_value(int depth);
  bool fail(std::string_view cause);

  TextSource& source_;
  LineReader& lines_;
  int depth_ = 0;
  std::string row_;  // The cells of the innermost list, with spaces between.
  LineNumber row_line_ = 0;
};

}  // namespace ninefold::formats

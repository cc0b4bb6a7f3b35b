#include "engine/formats/entry.hpp"

#include <utility>

#include <fmt/core.h>

namespace ninefold::formats {

Entry fault_at(LineNumber line, std::string_view cause) {
  return {line, malformed(fmt::format("line {}: {}", line, cause))};
}

Entry entry_at(LineNumber line, Result<Puzzle> puzzle) {
  return puzzle ? Entry{line, std::move(puzzle)} : fault_at(line, puzzle.error().message);
}

Error malformed(std::string cause) {
  return {Error::Code::invalid, std::move(cause)};
}

}  // namespace ninefold::formats

#pragma once

#include <iosfwd>
#include <optional>
#include <string>
#include <vector>

#include "client/desktop/paper/booklet.hpp"

namespace ninefold::desktop {

/// What `ninefold export` is to read, and what to keep of it.
struct ExportInput {
  /// Files and links. None, or "-", is standard input.
  std::vector<std::string> sources;
  bool solutions = false;
  bool progress = false;
};

/// Reads, solves and grades every puzzle. It names each fault in `log`, with its file and line, and
/// then gives nothing, as a booklet with a puzzle missing would look whole. A puzzle without
/// exactly one solution is a fault if solutions are wanted, and otherwise a warning.
[[nodiscard]] std::optional<std::vector<PrintedPuzzle>> read_for_export(const ExportInput& input,
                                                                        std::ostream& log);

}  // namespace ninefold::desktop

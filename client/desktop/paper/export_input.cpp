#include "client/desktop/paper/export_input.hpp"

#include <cerrno>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <system_error>
#include <utility>

#include "client/core/game/analysis.hpp"
#include "engine/formats/link.hpp"
#include "engine/formats/plain_text.hpp"
#include "engine/formats/reader.hpp"

namespace ninefold::desktop {
namespace {

std::string lack_of_solution(const Puzzle& puzzle, const client::Analysis& analysis) {
  if (!analysis.solutions) {
    return "the search for its solution ran out of its budget";
  }
  if (analysis.solutions == Solutions::multiple) {
    return "the puzzle has several solutions";
  }
  const auto clash = first_clash(puzzle);
  return "the puzzle has no solution" + (clash ? ": " + *clash : "");
}

class ExportReader {
public:
  ExportReader(const ExportInput& input, std::ostream& log) : input_(input), log_(log) {}

  void read(const std::string& source) {
    std::error_code unknown;
    if (source == "-") {
      read(std::cin, "");
    } else if (std::filesystem::is_directory(source, unknown)) {
      fail(source + ": this is a folder");
    } else if (std::ifstream file(source, std::ios::binary); file) {
      read(file, source + ": ");
    } else if (formats::contains(formats::lowered(source), formats::link_scheme)) {
      std::istringstream link(source);
      read(link, "");
    } else {
      fail(source + ": " + std::generic_category().message(errno));
    }
  }

  [[nodiscard]] std::optional<std::vector<PrintedPuzzle>> puzzles() && {
    return failed_ ? std::nullopt : std::optional(std::move(puzzles_));
  }

private:
  void read(std::istream& stream, const std::string& prefix) {
    formats::Reader reader(stream);
    while (const auto entry = reader.next()) {
      if (entry->puzzle) {
        take(*entry, prefix);
      } else {
        fail(prefix + entry->puzzle.error().message);
      }
    }
  }

  void take(const formats::Entry& entry, const std::string& prefix) {
    const client::Analysis analysis = client::analyse(*entry.puzzle, std::nullopt);
    if (!analysis.unique()) {
      log_ << (input_.solutions ? "" : "warning: ") << prefix << "line " << entry.line << ": "
           << lack_of_solution(*entry.puzzle, analysis) << '\n';
      failed_ = failed_ || input_.solutions;
    }
    puzzles_.push_back(
        {.puzzle = *entry.puzzle,
         .level = analysis.level,
         .solution = input_.solutions ? std::optional(analysis.solution) : std::nullopt,
         .progress = input_.progress ? entry.progress : std::nullopt});
  }

  void fail(const std::string& cause) {
    log_ << cause << '\n';
    failed_ = true;
  }

  const ExportInput& input_;
  std::ostream& log_;
  std::vector<PrintedPuzzle> puzzles_;
  bool failed_ = false;
};

}  // namespace

std::optional<std::vector<PrintedPuzzle>> read_for_export(const ExportInput& input,
                                                          std::ostream& log) {
  ExportReader reader(input, log);
  for (const std::string& source :
       input.sources.empty() ? std::vector<std::string>{"-"} : input.sources) {
    reader.read(source);
  }
  return std::move(reader).puzzles();
}

}  // namespace ninefold::desktop

#pragma once

#include <QString>
#include <array>
#include <cstdint>
#include <optional>
#include <stop_token>

#include "client/desktop/paper/booklet.hpp"
#include "engine/result.hpp"

class QPrinter;

/// A booklet on its way out of the program. Any thread may send it. Errors are translated already.
namespace ninefold::desktop {

enum class FileType : std::uint8_t { pdf, png, svg, json };

inline constexpr std::array all_file_types{FileType::pdf, FileType::png, FileType::svg,
                                           FileType::json};

/// In lower case, with no dot.
[[nodiscard]] QString suffix_of(FileType type);
/// By the ending of the name, in either case.
[[nodiscard]] std::optional<FileType> file_type_of(const QString& path);

/// Writes the file whole, or leaves what was there. The booklet has a puzzle.
Result<> save_booklet(const Booklet& booklet, FileType type, const QString& path,
                      const std::stop_token& stop = {});

/// Prints the pages that the printer is set to, on the paper that it is set to.
Result<> print_booklet(const Booklet& booklet, QPrinter& printer, const std::stop_token& stop = {});

}  // namespace ninefold::desktop

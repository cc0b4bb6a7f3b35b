#pragma once

#include <string>
#include <string_view>

#include "engine/formats/progress.hpp"
#include "engine/grid.hpp"
#include "engine/result.hpp"

// The part of a link that follows its puzzle.

namespace ninefold::formats {

[[nodiscard]] std::string link_progress_text(const Progress& progress, const Grid& givens);
Result<Progress> read_link_progress(std::string_view text, const Grid& givens);

}  // namespace ninefold::formats

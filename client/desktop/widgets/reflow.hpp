#pragma once

#include "client/desktop/widgets/stacks.hpp"

/// Rows that give way to a narrow window, written as in stacks.hpp.
namespace ninefold::desktop {

/// A row that goes on to a new line when the next thing does not fit. On each line, the things
/// with a share divide the room that is left. More can be added with QLayout::addWidget.
[[nodiscard]] QLayout* flow(int spacing, std::initializer_list<Stacked> things);

/// Columns of one height, which stand one above the other when there is less than `least_width`
/// (which grows with the text) or less than they need. Side by side, those with a share divide the
/// width that the others leave. Stacked, each is as wide as it can be, and those that expand
/// divide the spare height.
[[nodiscard]] QLayout* columns(int spacing, int least_width, std::initializer_list<Stacked> things);

}  // namespace ninefold::desktop

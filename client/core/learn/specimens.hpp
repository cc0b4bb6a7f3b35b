#pragma once

#include "client/core/learn/exercise.hpp"

/// Puzzles that the generator once made, kept so that a lesson opens at once and always the same.
namespace ninefold::client {

/// The worked example of a technique.
[[nodiscard]] Exercise example_of(Technique technique);

/// An easy 9×9 puzzle on which to explain a variant's rules. They alone settle its middle cell.
[[nodiscard]] Puzzle sample_of(Variant variant);

}  // namespace ninefold::client

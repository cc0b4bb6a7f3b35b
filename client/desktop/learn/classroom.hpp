#pragma once

#include <functional>

#include "client/core/learn/progress.hpp"
#include "client/desktop/saves/stored.hpp"

namespace ninefold::desktop {

/// What the views of the Learn page share, and their ways to each other. It outlives them.
struct Classroom {
  Stored<client::LessonProgress>& progress;

  std::function<void()> list_lessons;
  std::function<void(Variant)> explain_rules;
  std::function<void(Technique)> explain;
  std::function<void(Technique)> practise;
  std::function<void(Variant)> new_game;
};

}  // namespace ninefold::desktop

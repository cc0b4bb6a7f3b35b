#pragma once

#include <QString>

#include "client/core/learn/lesson.hpp"

/// What the lessons say.
namespace ninefold::desktop {

[[nodiscard]] QString rules_text(Variant variant);

[[nodiscard]] QString lesson_title(client::Lesson lesson);
/// The thought that all of the lesson's techniques share.
[[nodiscard]] QString lesson_idea(client::Lesson lesson);
/// How one technique puts that thought to use, and how to spot it.
[[nodiscard]] QString technique_guide(Technique technique);

}  // namespace ninefold::desktop

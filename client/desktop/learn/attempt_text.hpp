#pragma once

#include <QString>

#include "client/core/learn/attempt.hpp"
#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {

struct AttemptRemark {
  QString title;
  QString detail;
  Ink ink = &Theme::text;
};

/// What a teacher would say at this point of an attempt: the task, a nudge, or the verdict and why.
[[nodiscard]] AttemptRemark remark_on(const client::Attempt& attempt);

/// The learner's marks in words, for someone who cannot see the board.
[[nodiscard]] QString claims_text(const client::Attempt& attempt);

}  // namespace ninefold::desktop

#include "client/desktop/hints/hint_search.hpp"

#include <utility>

namespace ninefold::desktop {

HintSearch::HintSearch(Listeners listeners) : listeners_(std::move(listeners)) {
  pulse_.setInterval(std::chrono::milliseconds(120));
  pulse_.callOnTimeout([this] { listeners_.progressed(*progress_); });
}

void HintSearch::start(client::Tutor tutor, std::vector<client::Marks> marks) {
  using Outcome = std::pair<client::Tutor, std::optional<client::Hint>>;
  progress_ = std::make_shared<std::atomic<Progress>>();
  pulse_.start();
  job_.start(
      [tutor = std::move(tutor), marks = std::move(marks),
       progress = progress_](const std::stop_token& stop) mutable {
        const auto note = [&progress](Technique technique, int rung, int rungs) {
          *progress = {technique, static_cast<std::uint8_t>(rung),
                       static_cast<std::uint8_t>(rungs)};
        };
        std::optional<client::Hint> hint = tutor.hint(marks, {.stop = stop, .trying = note});
        return Outcome(std::move(tutor), std::move(hint));
      },
      // A job that was stopped delivers nothing, so there is a hint.
      [this](Outcome outcome) {
        pulse_.stop();
        listeners_.found(std::move(outcome.first), std::move(*outcome.second));
      });
}

void HintSearch::cancel() {
  pulse_.stop();
  job_.cancel();
}

}  // namespace ninefold::desktop

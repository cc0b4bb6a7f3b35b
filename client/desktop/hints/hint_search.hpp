#pragma once

#include <QTimer>
#include <atomic>
#include <functional>
#include <memory>
#include <optional>

#include "client/core/hints/tutor.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// Runs a Tutor off the GUI thread. Its listeners are called on the GUI thread.
class HintSearch {
public:
  struct Progress {
    std::optional<Technique> trying;  ///< Nothing while the puzzle is still being solved.
    std::uint8_t rung = 0;
    std::uint8_t rungs = 1;
  };
  struct Listeners {
    /// Called a few times a second, and only in a search that is long enough to notice.
    std::function<void(Progress)> progressed;
    /// The tutor is the one that was given, with what it has worked out since.
    std::function<void(client::Tutor, client::Hint)> found;
  };

  explicit HintSearch(Listeners listeners);

  /// Cancels the search before it.
  void start(client::Tutor tutor, std::vector<client::Marks> marks);
  void cancel();
  [[nodiscard]] bool running() const { return job_.running(); }

private:
  Listeners listeners_;
  std::shared_ptr<std::atomic<Progress>> progress_;
  QTimer pulse_;
  Job job_;
};

}  // namespace ninefold::desktop

#pragma once

#include <functional>
#include <stop_token>

#include "engine/cli/report.hpp"

namespace ninefold::cli {

/// A piece of work, which may give up once its report is no longer wanted.
using Batch = std::function<Report(const std::stop_token&)>;

/// Runs the batches that `next` hands out, until it gives an empty one or a report is the last, and
/// passes their reports to `print` in the same order. Each of the two is called by one thread at a
/// time. Only a few batches a thread are ever held, however slow one batch or `print` is. The
/// calling thread is one of `threads`, and works even if that is 0.
void run_in_order(int threads, const std::function<Batch()>& next,
                  const std::function<void(const Report&)>& print);

}  // namespace ninefold::cli

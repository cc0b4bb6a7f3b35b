#include "server/service/rate_limit.hpp"

namespace ninefold::service {

rules::Millis Throttle::wait(const std::string& key, rules::Instant now) const {
  const auto found = allowances_.find(key);
  return found == allowances_.end() ? rules::Millis::zero() : found->second.wait(rate_, now);
}

void Throttle::spend(const std::string& key, rules::Instant now) {
  if (key.empty()) {
    return;
  }
  // Pruning each time the table has doubled costs a constant amount for each key.
  if (allowances_.size() >= prune_at_) {
    std::erase_if(allowances_, [now](const auto& entry) { return entry.second.full(now); });
    prune_at_ = 2 * allowances_.size() + 1;
  }
  allowances_[key].spend(rate_, now);
}

void Throttle::refund(const std::string& key) {
  if (const auto found = allowances_.find(key); found != allowances_.end()) {
    found->second.refund(rate_);
  }
}

}  // namespace ninefold::service

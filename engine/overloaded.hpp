#pragma once

namespace ninefold {

/// Joins lambdas into one visitor, for an exhaustive std::visit.
template <class... Cases>
struct Overloaded : Cases... {
  using Cases::operator()...;
};

template <class... Cases>
Overloaded(Cases...) -> Overloaded<Cases...>;

}  // namespace ninefold

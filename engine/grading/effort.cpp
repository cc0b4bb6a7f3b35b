#include "engine/grading/effort.hpp"

namespace ninefold {

int effort_of_round(const Position& position, const Steps& steps) {
  return position.blanks().size() * steps.front().rating / 4;
}

}  // namespace ninefold

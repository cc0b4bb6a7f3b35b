#pragma once

#include <string>

#include "server/rules/ids.hpp"
#include "server/rules/rating.hpp"

namespace ninefold::rules {

struct Player {
  PlayerId id{};
  std::string name;
  bool guest = false;
  bool bot = false;
  Career career;

  friend bool operator==(const Player&, const Player&) = default;
};

}  // namespace ninefold::rules

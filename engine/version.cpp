#include "engine/version.hpp"

namespace ninefold {

std::string_view version() {
  return NINEFOLD_VERSION;
}

}  // namespace ninefold

#pragma once

#include <cerrno>
#include <system_error>

namespace ninefold::store::os {

/// The result of a system call, unless it failed.
template <class Integer>
Integer checked(Integer result) {
  if (result < 0) {
    throw std::system_error(errno, std::generic_category());
  }
  return result;
}

}  // namespace ninefold::store::os

#include "server/store/os/descriptor.hpp"

#include <unistd.h>

namespace ninefold::store::os {

Descriptor::~Descriptor() {
  if (number_ >= 0) {
    ::close(number_);
  }
}

}  // namespace ninefold::store::os

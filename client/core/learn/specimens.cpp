#include "client/core/learn/specimens.hpp"

// TO BE WRITTEN
namespace ninefold::client {
Exercise example_of(Technique) {
  throw 1;
}
Puzzle sample_of(Variant) {
  throw 1;
}
}  // namespace ninefold::client

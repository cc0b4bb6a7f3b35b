#include "client/core/saves/packed_marks.hpp"

#include <stdexcept>

namespace ninefold::client {
namespace {

constexpr int digit_width = 5;
constexpr int colour_width = 4;

}  // namespace

std::uint64_t pack(const Marks& marks) {
  std::uint64_t packed = marks.ruled_out.bits();
  packed = packed << max_size | marks.centre.bits();
  packed = packed << max_size | marks.corner.bits();
  packed = packed << colour_width | static_cast<unsigned>(marks.colour);
  return packed << digit_width | static_cast<unsigned>(marks.digit ? marks.digit->value() : 0);
}

Marks unpack_marks(std::uint64_t packed) {
  const auto take = [&packed](int width) {
    const auto field = static_cast<unsigned>(packed & ((1U << width) - 1));
    packed >>= width;
    return field;
  };
  const auto digit = static_cast<int>(take(digit_width));
  Marks marks{.colour = static_cast<int>(take(colour_width))};
  for (DigitSet* notes : {&marks.corner, &marks.centre, &marks.ruled_out}) {
    *notes = DigitSet::from_bits(take(max_size));
  }
  if (digit > max_size || marks.colour > colour_count || packed != 0) {
    throw std::invalid_argument("marks out of range");
  }
  if (digit != 0) {
    marks.digit = Digit(digit);
  }
  return marks;
}

}  // namespace ninefold::client

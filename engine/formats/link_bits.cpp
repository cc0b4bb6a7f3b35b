#include "engine/formats/link_bits.hpp"

#include <algorithm>
#include <bit>

#include "engine/formats/link.hpp"

namespace ninefold::formats {

int bits_for(int highest) {
  return static_cast<int>(std::bit_width(static_cast<unsigned>(highest)));
}

void BitWriter::put(std::uint32_t value, int bits) {
  while (bits-- > 0) {
    if (count_ % character_bits == 0) {
      sextets_.push_back(0);
    }
    sextets_.back() |= (value >> bits & 1U) << (character_bits - 1 - count_++ % character_bits);
  }
}

std::string BitWriter::text() const {
  std::string characters;
  for (const unsigned sextet : sextets_) {
    characters += link_alphabet[sextet];
  }
  return characters;
}

int BitReader::get(int bits) {
  int value = 0;
  for (; bits > 0; --bits, ++count_) {
    const std::size_t at = count_ / character_bits;
    const std::size_t sextet = at < text_.size() ? link_alphabet.find(text_[at]) : 0;
    const std::size_t shift = character_bits - 1 - count_ % character_bits;
    value = value << 1 | static_cast<int>(sextet >> shift & 1U);
  }
  return value;
}

std::vector<int> BitReader::get_each(int count, int bits) {
  std::vector<int> values(count);
  std::ranges::generate(values, [this, bits] { return get(bits); });
  return values;
}

std::string_view BitReader::rest() const {
  return text_.substr(std::min(text_.size(), (count_ + character_bits - 1) / character_bits));
}

}  // namespace ninefold::formats

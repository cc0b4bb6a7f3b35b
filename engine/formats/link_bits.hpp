#pragma once

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

// Numbers as the characters of a link: most significant bit first, six bits to a character.

namespace ninefold::formats {

inline constexpr int character_bits = 6;

/// The bits that any number up to `highest` needs.
[[nodiscard]] int bits_for(int highest);

class BitWriter {
public:
  void put(std::uint32_t value, int bits);
  /// Zeros fill the last character.
  [[nodiscard]] std::string text() const;

private:
  std::vector<unsigned> sextets_;
  int count_ = 0;
};

class BitReader {
public:
  explicit BitReader(std::string_view text) : text_(text) {}

  /// Gives zeros past the end.
  int get(int bits);
  std::vector<int> get_each(int count, int bits);

  [[nodiscard]] bool overran() const { return count_ > text_.size() * character_bits; }
  /// The characters of which no bit has been read.
  [[nodiscard]] std::string_view rest() const;

private:
  std::string_view text_;
  std::size_t count_ = 0;
};

}  // namespace ninefold::formats

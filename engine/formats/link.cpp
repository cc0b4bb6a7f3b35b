#include "engine/formats/link.hpp"

#include <algorithm>
#include <cstdint>
#include <utility>
#include <vector>

#include <fmt/core.h>

#include "engine/formats/entry.hpp"
#include "engine/formats/link_bits.hpp"
#include "engine/formats/link_progress.hpp"
#include "engine/formats/numbered.hpp"
#include "engine/formats/plain_text.hpp"

namespace ninefold::formats {
namespace {

constexpr std::string_view puzzle_prefix = "ninefold://puzzle/";
constexpr int link_version = 1;

constexpr int length_bits = 12;
constexpr int cage_count_bits = 9;
constexpr std::size_t header_characters = 3;
constexpr std::size_t checksum_characters = 6;

int sum_bits(int size) {
  return bits_for(size * (size + 1) / 2);
}

// CRC-32. Its four spare bits come last and are zero, so that no link ends in '-' or '_', which
// chat programs take for punctuation.
std::string checksum_of(std::string_view text) {
  std::uint32_t crc = 0xFFFFFFFF;
  for (const char c : text) {
    crc ^= static_cast<unsigned char>(c);
    for (int i = 0; i < 8; ++i) {
      crc = crc >> 1 ^ (crc & 1U) * 0xEDB88320;
    }
  }
  BitWriter bits;
  bits.put(~crc, 32);
  return bits.text();
}

std::string text_of(const Puzzle& puzzle) {
  const Layout& layout = puzzle.layout;
  const int digit_bits = bits_for(layout.size() - 1);
  const auto cage_count = static_cast<int>(layout.cages().size());

  BitWriter bits;
  bits.put(layout.size() - 1, 4);
  for (const bool flag : {layout.plan().diagonals, !layout.has_boxes(), cage_count > 0}) {
    bits.put(flag ? 1 : 0, 1);
  }
  for (const int given : numbers_of(puzzle.givens)) {
    bits.put(given > 0 ? 1 : 0, 1);
    bits.put(given - 1, given > 0 ? digit_bits : 0);
  }
  for (const int region : layout.plan().regions) {
    bits.put(region, layout.has_boxes() ? 0 : digit_bits);
  }
  if (cage_count > 0) {
    bits.put(cage_count, cage_count_bits);
    for (const int number : cage_numbers(layout)) {
      bits.put(number, bits_for(cage_count));
    }
    for (const Cage& cage : layout.cages()) {
      bits.put(cage.sum, sum_bits(layout.size()));
    }
  }
  return bits.text();
}

Result<Puzzle> puzzle_from(BitReader& bits) {
  LayoutPlan plan{.size = bits.get(4) + 1};
  const int cell_count = plan.size * plan.size;
  const int digit_bits = bits_for(plan.size - 1);
  plan.diagonals = bits.get(1) == 1;
  const bool has_pieces = bits.get(1) == 1;
  const bool has_cages = bits.get(1) == 1;

  std::vector<int> givens(cell_count);
  std::ranges::generate(givens, [&] { return bits.get(1) == 1 ? bits.get(digit_bits) + 1 : 0; });
  plan.regions = bits.get_each(has_pieces ? cell_count : 0, digit_bits);

  const int cage_count = has_cages ? bits.get(cage_count_bits) : 0;
  const std::vector<int> numbers = bits.get_each(cell_count, bits_for(cage_count));
  for (const int sum : bits.get_each(cage_count, sum_bits(plan.size))) {
    plan.cages.push_back({.sum = sum});
  }
  if (bits.overran() || std::ranges::max(numbers) > cage_count) {
    return malformed("the link does not hold a whole puzzle");
  }
  for (int i = 0; i < cell_count; ++i) {
    if (numbers[i] > 0) {
      plan.cages[numbers[i] - 1].cells.insert(Cell(i));
    }
  }
  return puzzle_of_numbers(std::move(plan), givens);
}

Result<Linked> read_body(std::string_view body) {
  BitReader bits(body);
  const auto puzzle = puzzle_from(bits);
  if (!puzzle) {
    return puzzle.error();
  }
  if (bits.rest().empty()) {
    return Linked{*puzzle, std::nullopt};
  }
  const auto progress = read_link_progress(bits.rest(), puzzle->givens);
  return progress ? Result<Linked>(Linked{*puzzle, *progress}) : progress.error();
}

std::size_t stated_length(std::string_view data) {
  const std::size_t body = BitReader(data.substr(1)).get(length_bits);
  return header_characters + body + checksum_characters;
}

}  // namespace

std::string link_to(const Puzzle& puzzle, const std::optional<Progress>& progress) {
  const std::string body =
      text_of(puzzle) + (progress ? link_progress_text(*progress, puzzle.givens) : "");
  BitWriter header;
  header.put(link_version, character_bits);
  header.put(static_cast<std::uint32_t>(body.size()), length_bits);
  const std::string data = header.text() + body;
  return std::string(puzzle_prefix) + data + checksum_of(data);
}

std::string_view link_at(std::string_view text) {
  const std::string characters = std::string(link_alphabet) + ":/";
  const auto run_within = [&](std::size_t most) {
    const std::string_view start = text.substr(0, most);
    return start.substr(0, start.find_first_not_of(characters));
  };
  const std::string_view head = run_within(puzzle_prefix.size() + header_characters);
  const std::size_t missing = missing_from_link(head);
  return run_within(missing > 0 ? head.size() + missing : text.size());
}

std::size_t missing_from_link(std::string_view link) {
  const std::string start = lowered(link.substr(0, puzzle_prefix.size()));
  if (!puzzle_prefix.starts_with(start)) {
    return 0;
  }
  const std::size_t header_end = puzzle_prefix.size() + header_characters;
  const std::size_t needed =
      link.size() < header_end
          ? header_end + checksum_characters
          : puzzle_prefix.size() + stated_length(link.substr(puzzle_prefix.size()));
  return needed - std::min(needed, link.size());
}

Result<Linked> read_link(std::string_view text) {
  const std::string_view link = link_at(text);
  const auto damaged = [] {
    return malformed("the link is cut short or damaged; copy all of it again");
  };
  if (missing_from_link(link) > 0) {
    return damaged();
  }
  if (lowered(link.substr(0, puzzle_prefix.size())) != puzzle_prefix) {
    return malformed(fmt::format("this is not a link to a puzzle, which starts {}", puzzle_prefix));
  }
  const std::string_view data = link.substr(puzzle_prefix.size());
  const std::string_view checked = data.substr(0, stated_length(data) - checksum_characters);
  if (data.substr(checked.size(), checksum_characters) != checksum_of(checked)) {
    return damaged();
  }
  if (BitReader(checked).get(character_bits) != link_version) {
    return Error{Error::Code::unsupported,
                 "the link was made by a newer version of Ninefold; update to open it"};
  }
  return read_body(checked.substr(header_characters));
}

}  // namespace ninefold::formats

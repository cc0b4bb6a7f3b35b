#include "engine/formats/link_progress.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

#include "engine/formats/entry.hpp"
#include "engine/formats/link_bits.hpp"

namespace ninefold::formats {
namespace {

constexpr int time_bits = 24;
constexpr int highest_colour = 9;

/// One kind of mark, as a number for each cell that is 0 where the cell has none. Most players use
/// few kinds, and one that is unused takes a single bit.
struct Layer {
  CellSet cells;
  int highest = 0;
  int (*get)(const CellProgress&) = nullptr;
  void (*set)(CellProgress&, int) = nullptr;
};

template <DigitSet CellProgress::* Notes>
Layer layer_of_notes(const Grid& givens) {
  return {givens.blanks(), static_cast<int>(DigitSet::up_to(givens.size()).bits()),
          [](const CellProgress& cell) { return static_cast<int>((cell.*Notes).bits()); },
          [](CellProgress& cell, int bits) { cell.*Notes = DigitSet::from_bits(bits); }};
}

std::array<Layer, 5> layers_over(const Grid& givens) {
  return {
      Layer{givens.blanks(), givens.size(),
            [](const CellProgress& cell) { return cell.digit ? cell.digit->value() : 0; },
            [](CellProgress& cell, int digit) { cell.digit = Digit(digit); }},
      layer_of_notes<&CellProgress::corner>(givens), layer_of_notes<&CellProgress::centre>(givens),
      layer_of_notes<&CellProgress::ruled_out>(givens),
      Layer{givens.cells(), highest_colour, [](const CellProgress& cell) { return cell.colour; },
            [](CellProgress& cell, int colour) { cell.colour = colour; }}};
}

void put_layer(BitWriter& bits, const Layer& layer, const Progress& progress) {
  const auto mark = [&](Cell cell) { return layer.get(progress.cells[cell.index()]); };
  const bool used = std::ranges::any_of(layer.cells, [&](Cell cell) { return mark(cell) > 0; });
  bits.put(used ? 1 : 0, 1);
  for (const Cell cell : used ? layer.cells : CellSet()) {
    bits.put(mark(cell) > 0 ? 1 : 0, 1);
    bits.put(mark(cell) - 1, mark(cell) > 0 ? bits_for(layer.highest - 1) : 0);
  }
}

/// False if a mark is out of range.
bool get_layer(BitReader& bits, const Layer& layer, Progress& progress) {
  const bool used = bits.get(1) == 1;
  for (const Cell cell : used ? layer.cells : CellSet()) {
    if (bits.get(1) == 1) {
      const int mark = bits.get(bits_for(layer.highest - 1)) + 1;
      if (mark > layer.highest) {
        return false;
      }
      layer.set(progress.cells[cell.index()], mark);
    }
  }
  return true;
}

}  // namespace

std::string link_progress_text(const Progress& progress, const Grid& givens) {
  constexpr std::int64_t longest = (1 << time_bits) - 1;
  BitWriter bits;
  bits.put(static_cast<std::uint32_t>(std::clamp<std::int64_t>(progress.time.count(), 0, longest)),
           time_bits);
  for (const Layer& layer : layers_over(givens)) {
    put_layer(bits, layer, progress);
  }
  return bits.text();
}

Result<Progress> read_link_progress(std::string_view text, const Grid& givens) {
  BitReader bits(text);
  Progress progress{.cells = std::vector<CellProgress>(givens.cell_count()),
                    .time = std::chrono::seconds(bits.get(time_bits))};
  const bool in_range = std::ranges::all_of(
      layers_over(givens), [&](const Layer& layer) { return get_layer(bits, layer, progress); });
  if (!in_range || bits.overran() || !bits.rest().empty()) {
    return malformed("the progress in the link does not fit its puzzle");
  }
  return progress;
}

}  // namespace ninefold::formats

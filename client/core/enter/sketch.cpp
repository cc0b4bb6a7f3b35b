#include "client/core/enter/sketch.hpp"

namespace ninefold::client {
namespace {

bool overlap(const CellSet& a, const CellSet& b) {
  return !(a & b).empty();
}

CellSet repeats_among(const Grid& givens, const CellSet& cells) {
  std::array<CellSet, max_size> holding{};
  for (const Cell cell : cells& givens.filled()) {
    holding[givens[cell]->index()].insert(cell);
  }
  CellSet repeats;
  for (const CellSet& same : holding) {
    if (same.size() > 1) {
      repeats |= same;
    }
  }
  return repeats;
}

bool misses_its_sum(const Grid& givens, const Cage& cage) {
  int left = cage.sum;
  for (const Cell cell : cage.cells & givens.filled()) {
    left -= givens[cell]->value();
  }
  const SumRange reach = sums_of((cage.cells & givens.blanks()).size(), givens.size());
  return left < reach.lowest || left > reach.highest;
}

}  // namespace

SumRange sums_of(int count, int size) {
  const int lowest = count * (count + 1) / 2;
  return {lowest, lowest + count * (size - count)};
}

Sketch::Rules Sketch::Rules::of(Variant variant) {
  return {.diagonals = variant == Variant::x,
          .pieces = variant == Variant::jigsaw,
          .cages = variant == Variant::killer};
}

Sketch::Sketch(const Puzzle& puzzle)
    : givens_(puzzle.givens),
      rules_{.diagonals = puzzle.layout.plan().diagonals,
             .pieces = !puzzle.layout.has_boxes(),
             .cages = !puzzle.layout.cages().empty()},
      cages_(puzzle.layout.plan().cages) {
  for (const House& house : puzzle.layout.houses()) {
    if (house.kind == House::Kind::piece) {
      pieces_.push_back(house.cells);
    }
  }
}

Variant Sketch::variant() const {
  if (rules_.cages) {
    return Variant::killer;
  }
  if (rules_.pieces) {
    return Variant::jigsaw;
  }
  return rules_.diagonals ? Variant::x : Variant::classic;
}

bool Sketch::blank() const {
  return givens_.filled().empty() && (!rules_.pieces || pieces_.empty()) &&
         (!rules_.cages || cages_.empty());
}

Puzzle Sketch::puzzle() const {
  LayoutPlan plan{.size = size(), .diagonals = rules_.diagonals};
  if (rules_.pieces && missing_pieces() == 0) {
    plan.regions = regions();
  }
  if (rules_.cages) {
    plan.cages = cages_;
  }
  return {*Layout::make(std::move(plan)), givens_};
}

int Sketch::missing_pieces() const {
  return rules_.pieces ? size() - static_cast<int>(pieces_.size()) : 0;
}

std::vector<int> Sketch::regions() const {
  std::vector<int> regions(givens_.cell_count(), static_cast<int>(pieces_.size()));
  for (int piece = 0; piece < std::ssize(pieces_); ++piece) {
    for (const Cell cell : pieces_[piece]) {
      regions[cell.index()] = piece;
    }
  }
  return regions;
}

CellSet Sketch::undrawn() const {
  if (!rules_.cages) {
    return rules_.pieces ? outside_pieces() : CellSet();
  }
  CellSet cells = givens_.cells();
  for (const Cage& cage : cages_) {
    cells -= cage.cells;
  }
  return cells;
}

CellSet Sketch::clashes() const {
  const Layout layout = puzzle().layout;
  CellSet clashing;
  for (const House& house : layout.houses()) {
    if (house.kind != House::Kind::box || !rules_.pieces) {
      clashing |= repeats_among(givens_, house.cells);
    }
  }
  if (rules_.pieces) {
    for (const CellSet& piece : pieces_) {
      clashing |= repeats_among(givens_, piece);
    }
  }
  for (const Cage& cage : layout.cages()) {
    clashing |= misses_its_sum(givens_, cage) ? cage.cells & givens_.filled()
                                              : repeats_among(givens_, cage.cells);
  }
  return clashing;
}

std::optional<Misfit> Sketch::add_piece(const CellSet& cells) {
  if (cells.size() != size()) {
    return cells.empty() ? Misfit::no_cells : Misfit::piece_size;
  }
  std::erase_if(pieces_, [&](const CellSet& piece) { return overlap(piece, cells); });
  pieces_.push_back(cells);
  if (std::ssize(pieces_) == size() - 1) {
    pieces_.push_back(outside_pieces());
  }
  return std::nullopt;
}

std::optional<Misfit> Sketch::add_cage(const Cage& cage) {
  if (cage.cells.empty()) {
    return Misfit::no_cells;
  }
  if (cage.cells.size() > size()) {
    return Misfit::cage_size;
  }
  const SumRange reach = sums_of(cage.cells.size(), size());
  if (cage.sum < reach.lowest || cage.sum > reach.highest) {
    return Misfit::cage_sum;
  }
  std::erase_if(cages_, [&](const Cage& other) { return overlap(other.cells, cage.cells); });
  cages_.push_back(cage);
  return std::nullopt;
}

void Sketch::rub_out(const CellSet& cells) {
  if (rules_.cages) {
    std::erase_if(cages_, [&](const Cage& cage) { return overlap(cage.cells, cells); });
  } else if (rules_.pieces) {
    std::erase_if(pieces_, [&](const CellSet& piece) { return overlap(piece, cells); });
  }
}

CellSet Sketch::outside_pieces() const {
  CellSet cells = givens_.cells();
  for (const CellSet& piece : pieces_) {
    cells -= piece;
  }
  return cells;
}

}  // namespace ninefold::client

#include "engine/techniques/technique.hpp"

#include <algorithm>
#include <array>
#include <bit>

namespace ninefold {
namespace {

struct Entry {
  Technique technique;
  std::string_view name;
  std::string_view title;
  Level level;
  Tenths rating;
  std::optional<Variant> only_in = std::nullopt;
};

constexpr auto catalogue = [] {
  using enum Technique;
  using enum Level;
  return std::array{
      Entry{hidden_single, "hidden-single", "Hidden single", easy, 12},
      Entry{cage_remainder, "cage-remainder", "Cage remainder", easy, 16, Variant::killer},
      Entry{naked_single, "naked-single", "Naked single", medium, 23},
      Entry{cage_combination, "cage-combination", "Cage combination", medium, 24, Variant::killer},
      Entry{innies_outies, "innies-outies", "Innies and outies", hard, 25, Variant::killer},
      Entry{pointing, "pointing", "Pointing", hard, 26},
      Entry{cage_pointing, "cage-pointing", "Cage pointing", hard, 27, Variant::killer},
      Entry{claiming, "claiming", "Claiming", hard, 28},
      Entry{cage_permutation, "cage-permutation", "Cage permutation", hard, 29, Variant::killer},
      Entry{naked_pair, "naked-pair", "Naked pair", hard, 30},
      Entry{law_of_leftovers, "law-of-leftovers", "Law of leftovers", hard, 32, Variant::jigsaw},
      Entry{hidden_pair, "hidden-pair", "Hidden pair", hard, 34},
      Entry{naked_triple, "naked-triple", "Naked triple", hard, 36},
      Entry{hidden_triple, "hidden-triple", "Hidden triple", hard, 40},
      Entry{naked_quad, "naked-quad", "Naked quad", hard, 50},
      Entry{hidden_quad, "hidden-quad", "Hidden quad", hard, 54},
      Entry{x_wing, "x-wing", "X-wing", expert, 32},
      Entry{swordfish, "swordfish", "Swordfish", expert, 38},
      Entry{hidden_cage, "hidden-cage", "Hidden cage", expert, 39, Variant::killer},
      Entry{skyscraper, "skyscraper", "Skyscraper", expert, 40},
      Entry{two_string_kite, "two-string-kite", "Two-string kite", expert, 41},
      Entry{xy_wing, "xy-wing", "XY-wing", expert, 42},
      Entry{finned_x_wing, "finned-x-wing", "Finned X-wing", expert, 43},
      Entry{empty_rectangle, "empty-rectangle", "Empty rectangle", expert, 43},
      Entry{xyz_wing, "xyz-wing", "XYZ-wing", expert, 44},
      Entry{unique_rectangle, "unique-rectangle", "Unique rectangle", expert, 45},
      Entry{jellyfish, "jellyfish", "Jellyfish", expert, 52},
      Entry{finned_swordfish, "finned-swordfish", "Finned swordfish", expert, 54},
      Entry{simple_colouring, "simple-colouring", "Simple colouring", expert, 54},
      Entry{w_wing, "w-wing", "W-wing", expert, 55},
      Entry{bug_plus_one, "bug-plus-one", "BUG+1", expert, 56},
      Entry{finned_jellyfish, "finned-jellyfish", "Finned jellyfish", expert, 58},
      Entry{als_xz, "als-xz", "ALS-XZ", master, 56},
      Entry{x_chain, "x-chain", "X-chain", master, 66},
      Entry{xy_chain, "xy-chain", "XY-chain", master, 70},
      Entry{alternating_inference_chain, "alternating-inference-chain",
            "Alternating inference chain", master, 70},
      Entry{forcing_chain, "forcing-chain", "Forcing chain", master, 82},
  };
}();

constexpr auto listed_techniques = [] {
  std::array<Technique, catalogue.size()> techniques{};
  std::ranges::transform(catalogue, techniques.begin(), &Entry::technique);
  return techniques;
}();

static_assert(std::ranges::is_sorted(listed_techniques) &&
                  static_cast<std::size_t>(listed_techniques.back()) + 1 == catalogue.size(),
              "A technique is its own index in the catalogue");
static_assert(std::ranges::is_sorted(catalogue, {}, &Entry::level));

const Entry& entry_of(Technique technique) {
  return catalogue[static_cast<std::size_t>(technique)];
}

}  // namespace

std::span<const Technique> all_techniques() {
  return listed_techniques;
}

std::string_view name(Technique technique) {
  return entry_of(technique).name;
}

std::string_view title(Technique technique) {
  return entry_of(technique).title;
}

std::optional<Technique> technique_named(std::string_view word) {
  for (const Entry& entry : catalogue) {
    if (entry.name == word) {
      return entry.technique;
    }
  }
  return std::nullopt;
}

Level level_of(Technique technique) {
  return entry_of(technique).level;
}

Tenths rating_of(Technique technique) {
  return entry_of(technique).rating;
}

bool assumes_uniqueness(Technique technique) {
  return technique == Technique::unique_rectangle || technique == Technique::bug_plus_one;
}

bool applies_to(Technique technique, Variant variant) {
  if (technique == Technique::bug_plus_one) {
    return variant != Variant::killer;
  }
  return entry_of(technique).only_in.value_or(variant) == variant;
}

TechniqueSet TechniqueSet::up_to(Level level) {
  TechniqueSet set;
  for (const Entry& entry : catalogue) {
    if (entry.level <= level) {
      set.insert(entry.technique);
    }
  }
  return set;
}

std::optional<Technique> TechniqueSet::hardest() const {
  if (bits_ == 0) {
    return std::nullopt;
  }
  return listed_techniques[std::bit_width(bits_) - 1];
}

}  // namespace ninefold

#include "engine/kind.hpp"

namespace ninefold {
namespace {

template <class Enum, std::size_t Count>
std::optional<Enum> find_named(const std::array<Enum, Count>& values, std::string_view word) {
  for (const Enum value : values) {
    if (name(value) == word) {
      return value;
    }
  }
  return std::nullopt;
}

}  // namespace

std::string_view name(Variant variant) {
  switch (variant) {
    case Variant::classic: return "classic";
    case Variant::x: return "x";
    case Variant::jigsaw: return "jigsaw";
    case Variant::killer: return "killer";
  }
  return {};
}

std::string_view name(Level level) {
  switch (level) {
    case Level::easy: return "easy";
    case Level::medium: return "medium";
    case Level::hard: return "hard";
    case Level::expert: return "expert";
    case Level::master: return "master";
    case Level::beyond: return "beyond";
  }
  return {};
}

std::optional<Variant> variant_named(std::string_view word) {
  return find_named(all_variants, word);
}

std::optional<Level> level_named(std::string_view word) {
  return find_named(all_levels, word);
}

}  // namespace ninefold

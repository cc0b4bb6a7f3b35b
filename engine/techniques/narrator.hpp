#pragma once

#include <span>
#include <string>
#include <utility>

#include "engine/phrase.hpp"
#include "engine/techniques/step.hpp"

namespace ninefold {

/// Puts the parts of one grid into words, in the language of a phrasebook.
///
/// A pattern is a literal, and a whole clause at least, so that another language can order and
/// inflect it. A house follows a preposition wherever that language needs one, so one form serves.
class Narrator {
public:
  explicit Narrator(Layout layout, Phrasebook phrasebook = {})
      : layout_(std::move(layout)), phrasebook_(std::move(phrasebook)) {}

  [[nodiscard]] const Layout& layout() const { return layout_; }

  /// The pattern, with the `words` for each part in the place of its "%1", "%2" and so on.
  template <class... Parts>
  [[nodiscard]] std::string say(const char* pattern, const Parts&... parts) const {
    return say_of(1, pattern, parts...);
  }
  /// The same, for a pattern whose grammar may depend on how many things it speaks of.
  template <class... Parts>
  [[nodiscard]] std::string say_of(int count, const char* pattern, const Parts&... parts) const {
    return fill_in(phrasebook_ ? phrasebook_(pattern, count) : pattern, {words(parts)...});
  }

  [[nodiscard]] static std::string words(std::string text) { return text; }
  [[nodiscard]] static std::string words(int number) { return std::to_string(number); }
  [[nodiscard]] static std::string words(Digit digit) { return {digit.symbol()}; }
  /// "r1c2".
  [[nodiscard]] std::string words(Cell cell) const;
  /// "row 1", "the rising diagonal".
  [[nodiscard]] std::string words(const House& house) const;
  /// "rows 1 and 5", "row 1 and box 2".
  [[nodiscard]] std::string words(std::span<const House> houses) const;
  /// "a", "a and b", "a, b and c".
  [[nodiscard]] std::string words(std::span<const std::string> items) const;
  [[nodiscard]] std::string words(DigitSet digits) const;
  [[nodiscard]] std::string words(const CellSet& cells) const;

  /// "a", "a or b", "a, b or c".
  [[nodiscard]] std::string one_of(std::span<const std::string> items) const;
  [[nodiscard]] std::string one_of(DigitSet digits) const;
  [[nodiscard]] std::string one_of(const CellSet& cells) const;

  /// What a step does: "r1c2 is 5", or "r1c2 and r1c3 cannot be 5; r1c4 cannot be 5 or 6".
  [[nodiscard]] std::string outcome(const Step& step) const;

private:
  Layout layout_;
  Phrasebook phrasebook_;
};

}  // namespace ninefold

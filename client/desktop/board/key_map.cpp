#include "client/desktop/board/key_map.hpp"

#include <QKeyEvent>
#include <algorithm>
#include <array>
#include <string_view>

namespace ninefold::desktop {
namespace {

using client::Mode;
namespace input = client::input;

/// A row of keys as an American keyboard labels it, and the code that X11 and Wayland give to its
/// first key.
struct KeyRow {
  quint32 first_code = 0;
  std::string_view labels;

  [[nodiscard]] std::optional<int> label_of(const QKeyEvent& event) const {
    const quint32 offset = event.nativeScanCode() - first_code;
    return offset < labels.size() ? std::optional<int>(labels[offset]) : std::nullopt;
  }
};

constexpr KeyRow digit_row{.first_code = 10, .labels = "1234567890"};
constexpr std::array<KeyRow, 3> letter_rows{{{.first_code = 24, .labels = "QWERTYUIOP"},
                                             {.first_code = 38, .labels = "ASDFGHJKL"},
                                             {.first_code = 52, .labels = "ZXCVBNM"}}};
constexpr int last_latin_letter = 0x24F;

/// What the keypad's 0 to 9 are reported as while Shift is held.
constexpr std::array shifted_keypad{Qt::Key_Insert, Qt::Key_End,   Qt::Key_Down,  Qt::Key_PageDown,
                                    Qt::Key_Left,   Qt::Key_Clear, Qt::Key_Right, Qt::Key_Home,
                                    Qt::Key_Up,     Qt::Key_PageUp};

/// The key that the player means, whatever Shift and the layout have made of it.
int meant_key(const QKeyEvent& event) {
  const int key = event.key();
  if (event.modifiers().testFlags(Qt::KeypadModifier | Qt::ShiftModifier)) {
    const auto* place = std::ranges::find(shifted_keypad, key);
    if (place != shifted_keypad.end()) {
      return Qt::Key_0 + static_cast<int>(place - shifted_keypad.begin());
    }
  }
  const bool writes = key < Qt::Key_Escape || key >= Qt::Key_Dead_Grave;
  if (!writes || (key >= Qt::Key_0 && key <= Qt::Key_9)) {
    return key;
  }
  for (const KeyRow& letters : letter_rows) {
    if (const auto label = letters.label_of(event); label && key > last_latin_letter) {
      return *label;
    }
  }
  return digit_row.label_of(event).value_or(key);
}

std::optional<Digit> digit_of(int key, int size) {
  const auto digits = DigitSet::up_to(size);
  const auto digit = std::ranges::find(digits, key, &Digit::symbol);
  return digit == DigitSet::end() ? std::nullopt : std::optional(*digit);
}

std::optional<client::Input> with_control(int key, bool shift) {
  switch (key) {
    case Qt::Key_Z: return shift ? client::Input(input::Redo{}) : input::Undo{};
    case Qt::Key_Y: return input::Redo{};
    case Qt::Key_A: return input::SelectAll{};
    default: return std::nullopt;
  }
}

std::optional<client::Input> mode_choice(int key, bool shift, Mode mode) {
  constexpr int modes = static_cast<int>(Mode::colour) + 1;
  switch (key) {
    case Qt::Key_Z: return input::SetMode{Mode::digit};
    case Qt::Key_X: return input::SetMode{Mode::corner};
    case Qt::Key_C: return input::SetMode{Mode::centre};
    case Qt::Key_V: return input::SetMode{Mode::colour};
    case Qt::Key_Space:
      return input::SetMode{
          static_cast<Mode>((static_cast<int>(mode) + (shift ? modes - 1 : 1)) % modes)};
    default: return std::nullopt;
  }
}

}  // namespace

std::optional<client::Input> input_for(const QKeyEvent& key, int size, Mode mode) {
  if (key.modifiers().testAnyFlags(Qt::AltModifier | Qt::MetaModifier)) {
    return std::nullopt;
  }
  const bool shift = key.modifiers().testFlag(Qt::ShiftModifier);
  const bool control = key.modifiers().testFlag(Qt::ControlModifier);
  const int meant = meant_key(key);

  if (const auto digit = digit_of(meant, size)) {
    if (control) {
      return input::Press{*digit, Mode::centre};
    }
    return input::Press{*digit, shift ? std::optional(Mode::corner) : std::nullopt};
  }
  const auto picking = shift || control ? client::Picking::extend : client::Picking::replace;
  switch (meant) {
    case Qt::Key_Left: return input::Arrow{0, -1, picking};
    case Qt::Key_Right: return input::Arrow{0, 1, picking};
    case Qt::Key_Up: return input::Arrow{-1, 0, picking};
    case Qt::Key_Down: return input::Arrow{1, 0, picking};
    case Qt::Key_0:
    case Qt::Key_Delete:
    case Qt::Key_Backspace: return input::Erase{};
    case Qt::Key_Escape: return input::Deselect{};
    default: return control ? with_control(meant, shift) : mode_choice(meant, shift, mode);
  }
}

}  // namespace ninefold::desktop

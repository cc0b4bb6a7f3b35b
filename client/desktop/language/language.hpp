#pragma once

#include <QString>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

namespace ninefold::desktop {

/// The player's choice of language.
enum class Language : std::uint8_t { system, english, german };

inline constexpr std::array all_languages{Language::system, Language::english, Language::german};
/// The words for flags and files, in the order of the enumeration.
inline constexpr std::array<std::string_view, 3> language_names{"system", "en", "de"};

[[nodiscard]] std::optional<Language> language_named(std::string_view word);

/// A language's name in that language, which says so if a model translated it.
[[nodiscard]] QString language_text(Language language);

/// The first of a user's languages, such as "de-AT", that Ninefold speaks; failing that, English.
[[nodiscard]] Language language_for(const QStringList& wishes);

/// Puts a language in force for all text made from now on, Qt's own dialogs and `QLocale()`'s
/// numbers and dates included. It needs an application.
void speak(Language language);

}  // namespace ninefold::desktop

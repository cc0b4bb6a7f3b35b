#pragma once

#include <QKeyCombination>

/// The keys that work on every page.
namespace ninefold::desktop::window_keys {

inline constexpr QKeyCombination shortcuts = Qt::Key_F1;
inline constexpr QKeyCombination shortcuts_too = Qt::CTRL | Qt::Key_Slash;
inline constexpr QKeyCombination menu = Qt::Key_F10;
inline constexpr QKeyCombination home = Qt::ALT | Qt::Key_Home;
inline constexpr QKeyCombination back = Qt::ALT | Qt::Key_Left;
inline constexpr QKeyCombination new_game = Qt::CTRL | Qt::Key_N;
inline constexpr QKeyCombination open_file = Qt::CTRL | Qt::Key_O;
inline constexpr QKeyCombination paste = Qt::CTRL | Qt::Key_V;
inline constexpr QKeyCombination paste_too = Qt::SHIFT | Qt::Key_Insert;
inline constexpr QKeyCombination learn = Qt::CTRL | Qt::Key_L;
inline constexpr QKeyCombination compact = Qt::CTRL | Qt::Key_M;
inline constexpr QKeyCombination settings = Qt::CTRL | Qt::Key_Comma;
inline constexpr QKeyCombination quit = Qt::CTRL | Qt::Key_Q;

}  // namespace ninefold::desktop::window_keys

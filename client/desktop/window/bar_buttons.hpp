#pragma once

#include <cstdint>
#include <functional>

#include "client/desktop/widgets/button.hpp"

/// The controls of the top bar.
namespace ninefold::desktop {

class BarTab : public Pressable {
public:
  BarTab(const QString& label, std::function<void()> action, int height);

  void mark(bool current);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  bool current_ = false;
};

/// A small picture, with its label as the tool tip.
class IconButton : public Pressable {
public:
  enum class Icon : std::uint8_t { back, theme, menu };

  IconButton(Icon icon, const QString& label, std::function<void()> action);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Icon icon_;
};

/// The player's avatar.
class PlayerButton : public Pressable {
public:
  explicit PlayerButton(std::function<void()> action);

  void set_player(const QString& name, bool current);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  QString name_;
  bool current_ = false;
};

}  // namespace ninefold::desktop

#pragma once

#include <QVariantAnimation>
#include <QWidget>

#include "client/desktop/race/notice.hpp"

namespace ninefold::desktop {

/// Shows a Notice. Its height is fixed, so that nothing moves when a lockout begins.
class NoticeStrip : public QWidget {
public:
  NoticeStrip();

  void set_notice(const Notice& notice);
  [[nodiscard]] const Notice& notice() const { return notice_; }

  /// Catches the eye of a player who tried what the notice rules out.
  void flash();

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  Notice notice_;
  QVariantAnimation glow_;
};

}  // namespace ninefold::desktop

#pragma once

#include <QImage>
#include <QWidget>
#include <string>

namespace ninefold::desktop {

/// A text as a QR code, black on white in every theme, since not every camera reads the reverse.
class QrView : public QWidget {
public:
  QrView();

  /// False, and it shows nothing, if the code would be too fine for a camera to read off a screen.
  [[nodiscard]] bool set_text(const std::string& text);

  [[nodiscard]] QSize sizeHint() const override;
  [[nodiscard]] QSize minimumSizeHint() const override;

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  QImage modules_;  ///< A pixel for each, with the quiet zone.
};

}  // namespace ninefold::desktop

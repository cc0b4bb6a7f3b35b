#pragma once

#include <string>

#include "client/desktop/share/qr_view.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/text_field.hpp"

namespace ninefold::desktop {

/// A link to copy, and its QR code.
class LinkCard : public QWidget {
public:
  LinkCard();

  void set_link(const std::string& link);

private:
  void copy();

  QrView* code_ = new QrView;
  Label* too_long_ = paragraph();
  TextField* link_;
  Button* copy_;
};

}  // namespace ninefold::desktop

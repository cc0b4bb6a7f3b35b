#include "client/desktop/paper/booklet.hpp"

#include <QLocale>
#include <algorithm>

#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {

Paper usual_paper() {
  static constexpr std::array letter_lands{
      QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,    QLocale::Philippines,
      QLocale::Chile,        QLocale::Colombia,  QLocale::Venezuela, QLocale::PuertoRico,
      QLocale::CostaRica,    QLocale::Guatemala, QLocale::Panama};
  return std::ranges::count(letter_lands, QLocale::system().territory()) > 0 ? Paper::letter
                                                                             : Paper::a4;
}

QPageSize page_size(Paper paper) {
  return QPageSize(paper == Paper::letter ? QPageSize::Letter : QPageSize::A4);
}

QString Booklet::heading() const {
  return title.trimmed().isEmpty() ? Text::tr("Sudoku") : title.simplified();
}

}  // namespace ninefold::desktop

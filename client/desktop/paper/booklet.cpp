#include "client/desktop/paper/booklet.hpp"

#include <QLocale>
#include <algorithm>

#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {

namespace {

/// Many who read American English print on A4, and say so in LC_PAPER, which Qt does not read.
QLocale paper_locale() {
  for (const char* variable : {"LC_ALL", "LC_PAPER", "LANG"}) {
    if (const QString name = qEnvironmentVariable(variable); !name.isEmpty()) {
      return QLocale(name.section('.', 0, 0));
    }
  }
  return QLocale::system();
}

}  // namespace

Paper usual_paper() {
  static constexpr std::array letter_lands{
      QLocale::UnitedStates, QLocale::Canada,    QLocale::Mexico,    QLocale::Philippines,
      QLocale::Chile,        QLocale::Colombia,  QLocale::Venezuela, QLocale::PuertoRico,
      QLocale::CostaRica,    QLocale::Guatemala, QLocale::Panama};
  return std::ranges::count(letter_lands, paper_locale().territory()) > 0 ? Paper::letter
                                                                          : Paper::a4;
}

QPageSize page_size(Paper paper) {
  return {paper == Paper::letter ? QPageSize::Letter : QPageSize::A4};
}

QString Booklet::heading() const {
  return title.trimmed().isEmpty() ? Text::tr("Sudoku") : title.simplified();
}

}  // namespace ninefold::desktop

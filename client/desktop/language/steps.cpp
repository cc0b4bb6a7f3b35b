#include "client/desktop/language/steps.hpp"

#include "client/desktop/language/text.hpp"
#include "engine/techniques/narrator.hpp"

namespace ninefold::desktop {
namespace {

std::string step_pattern(const char* english, int count) {
  return QCoreApplication::translate("Steps", english, nullptr, count).toStdString();
}

template <class Part>
QString narrated(const Part& part, const Layout& layout) {
  return QString::fromStdString(Narrator(layout, step_pattern).words(part));
}

}  // namespace

QString explanation(const Step& step, const Layout& layout) {
  return QString::fromStdString(step.sentence(layout, step_pattern));
}

QString technique_text(Technique technique) {
  return translated(title(technique));
}

QString cell_text(Cell cell, const Layout& layout) {
  return narrated(cell, layout);
}

QString cells_text(const CellSet& cells, const Layout& layout) {
  return narrated(cells, layout);
}

QString houses_text(std::span<const House> houses, const Layout& layout) {
  return narrated(houses, layout);
}

}  // namespace ninefold::desktop

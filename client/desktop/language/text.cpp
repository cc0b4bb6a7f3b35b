#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {

QString translated(std::string_view english) {
  return QCoreApplication::translate("Sentences", std::string(english).c_str());
}

}  // namespace ninefold::desktop

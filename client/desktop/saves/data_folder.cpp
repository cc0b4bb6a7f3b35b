#include "client/desktop/saves/data_folder.hpp"

#include <QDir>
#include <QStandardPaths>

namespace ninefold::desktop {

std::filesystem::path standard_data_folder() {
  const QDir home(QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation));
  return home.filesystemAbsolutePath() / "ninefold";
}

}  // namespace ninefold::desktop

#pragma once

#include <memory>

class QApplication;

namespace ninefold::desktop {

/// Connects to the display. If there is none, or it cannot be opened, this prints one sentence and
/// ends the program with the code 1, since Qt offers no way back from that but to abort. `argc`
/// must outlive the application.
[[nodiscard]] std::unique_ptr<QApplication> open_display(int& argc, char** argv);

}  // namespace ninefold::desktop

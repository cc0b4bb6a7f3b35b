#pragma once

namespace ninefold::desktop {

/// All of `ninefold export`, which needs no display. It takes the arguments of `main`, of which
/// the first is the program and the second is `export`, and returns the exit code. It makes its
/// own application object, so there must be none yet.
[[nodiscard]] int run_export(int argc, char** argv);

}  // namespace ninefold::desktop

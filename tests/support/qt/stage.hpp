#pragma once

#include <functional>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "tests/support/qt/find.hpp"
#include "tests/support/test_server.hpp"

/// What the tests share: a private Xvfb with a QApplication on it, and one real server.
namespace ninefold::desktop {

/// Started at the first call. Its players stay, so each test uses names of its own.
[[nodiscard]] test::TestServer& shared_server();

/// Runs the event loop until `holds`. False if that takes so long that it never will: a
/// minute, or as many seconds as $NINEFOLD_PATIENCE says.
[[nodiscard]] bool eventually(const std::function<bool()>& holds);

}  // namespace ninefold::desktop

// Gives a test program a QApplication that needs no display.

#include <QApplication>
#include <array>
#include <memory>
#include <string>

#include <gtest/gtest.h>

#include "client/desktop/language/language.hpp"
#include "client/desktop/theme/theme.hpp"

namespace ninefold::desktop {
namespace {

class OffscreenApplication : public testing::Environment {
public:
  void SetUp() override {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    application_ = std::make_unique<QApplication>(count_, arguments_.data());
    speak(Language::english);
    apply_theme(Scheme::light);
  }

  void TearDown() override { application_.reset(); }

private:
  std::string name_ = "test";
  int count_ = 1;
  std::array<char*, 2> arguments_{name_.data(), nullptr};
  std::unique_ptr<QApplication> application_;
};

[[maybe_unused]] const testing::Environment* const offscreen_application =
    testing::AddGlobalTestEnvironment(new OffscreenApplication);

}  // namespace
}  // namespace ninefold::desktop

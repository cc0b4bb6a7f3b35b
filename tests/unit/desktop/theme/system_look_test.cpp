#include "client/desktop/theme/system_look.hpp"

#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusMetaType>
#include <QDBusVirtualObject>
#include <QTest>
#include <fstream>

#include <gtest/gtest.h>

#include "tests/support/child_process.hpp"
#include "tests/support/temporary_folder.hpp"

namespace ninefold::desktop {
namespace {

/// A desktop's settings portal, on a bus of its own that can start no other service.
class Portal : public QDBusVirtualObject {
public:
  Portal() {
    qDBusRegisterMetaType<Groups>();
    const std::string configuration = folder_.path() / "bus.conf";
    std::ofstream(configuration) << "<busconfig><listen>unix:dir=" << folder_.path().string()
                                 << R"(</listen><policy context="default"><allow own="*"/>
        <allow send_destination="*"/><allow receive_sender="*"/></policy></busconfig>)";
    daemon_.emplace(std::vector<std::string>{"/usr/bin/dbus-daemon", "--print-address",
                                             "--config-file=" + configuration});
    address_ = QString::fromStdString(daemon_->read_line());
    bus("portal").registerVirtualObject(path, this);
    bus("portal").registerService("org.freedesktop.portal.Desktop");
  }

  [[nodiscard]] QDBusConnection bus(const QString& user) const {
    return QDBusConnection::connectToBus(address_, address_ + user);
  }

  void set(const QString& key, uint value) {
    groups_[group][key] = value;
    bus("portal").send(
        QDBusMessage::createSignal(path, "org.freedesktop.portal.Settings", "SettingChanged")
        << group << key << QVariant::fromValue(QDBusVariant(value)));
  }

  [[nodiscard]] QString introspect(const QString& /*path*/) const override { return {}; }
  bool handleMessage(const QDBusMessage& call, const QDBusConnection& connection) override {
    return call.member() == "ReadAll" &&
           connection.send(call.createReply(QVariant::fromValue(groups_)));
  }

private:
  using Groups = QMap<QString, QVariantMap>;
  static constexpr const char* path = "/org/freedesktop/portal/desktop";
  static constexpr const char* group = "org.freedesktop.appearance";

  test::TemporaryFolder folder_;
  std::optional<test::ChildProcess> daemon_;
  QString address_;
  Groups groups_;
};

TEST(SystemLook, FollowsTheDesktopAsItChangesUnlessThePlayerHasChosen) {
  qunsetenv("GTK_THEME");
  Portal portal;
  portal.set("color-scheme", 1);
  const SystemLook look(portal.bus("game"), [&look] { look.apply(Appearance::system); });
  const auto becomes = [](Scheme scheme) {
    return QTest::qWaitFor([&] { return theme().scheme == scheme; }, 60'000);
  };
  ASSERT_TRUE(becomes(Scheme::dark));
  look.apply(Appearance::light);
  EXPECT_EQ(theme().scheme, Scheme::light);

  portal.set("contrast", 1);
  ASSERT_TRUE(becomes(Scheme::contrast));
  portal.set("color-scheme", 0);
  portal.set("contrast", 0);
  EXPECT_TRUE(becomes(Scheme::light));
}

TEST(SystemLook, WithNoBusThePlatformDecides) {
  const SystemLook look(QDBusConnection("unconnected"), [] {});
  qputenv("GTK_THEME", "Adwaita:dark");
  look.apply(Appearance::system);
  EXPECT_EQ(theme().scheme, Scheme::dark);
  qunsetenv("GTK_THEME");
  look.apply(Appearance::system);
  EXPECT_EQ(theme().scheme, Scheme::light);
}

}  // namespace
}  // namespace ninefold::desktop

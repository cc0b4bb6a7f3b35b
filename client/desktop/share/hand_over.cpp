#include "client/desktop/share/hand_over.hpp"

#include <QCryptographicHash>
#include <QDataStream>
#include <QDeadlineTimer>
#include <QDir>
#include <QGuiApplication>
#include <QLocalSocket>
#include <QRandomGenerator>
#include <QStandardPaths>
#include <algorithm>
#include <optional>
#include <utility>

// Each window listens on a socket of its own, so that two never contend for a name, and closing the
// first leaves the second reachable. The window speaks first: one that hangs is never sent an
// argument that it would open long after the caller has. The caller sends one string, and the
// window answers that it has it.

namespace ninefold::desktop {
namespace {

/// A version that speaks differently greets with another byte.
constexpr char hand_over_greeting = '1';
constexpr char hand_over_receipt = '+';

/// Where the sockets of one profile lie, and how their names begin.
struct SocketPlace {
  QDir folder;
  QString prefix;
};

std::optional<SocketPlace> socket_place(const std::filesystem::path& data_folder) {
  // Qt gives this folder only if it belongs to the user, and nobody else can enter it.
  const QString runtime = QStandardPaths::writableLocation(QStandardPaths::RuntimeLocation);
  if (runtime.isEmpty()) {
    return std::nullopt;
  }
  const QStringList profile{QDir::cleanPath(QDir(data_folder).absolutePath()),
                            QGuiApplication::platformName(), qEnvironmentVariable("DISPLAY"),
                            qEnvironmentVariable("WAYLAND_DISPLAY")};
  // Short, as the whole path of a socket may take only 107 bytes.
  const QByteArray key =
      QCryptographicHash::hash(profile.join('\n').toUtf8(), QCryptographicHash::Sha256).left(6);
  return SocketPlace{runtime, "ninefold-" + key.toHex() + '-'};
}

bool hears(QLocalSocket& window, char expected, const QDeadlineTimer& deadline) {
  char heard = 0;
  return (window.bytesAvailable() > 0 ||
          window.waitForReadyRead(static_cast<int>(deadline.remainingTime()))) &&
         window.getChar(&heard) && heard == expected;
}

bool offer_to(const QString& socket, const QString& argument, std::chrono::milliseconds patience) {
  QLocalSocket window;
  window.connectToServer(socket);
  if (window.error() == QLocalSocket::ConnectionRefusedError) {
    QLocalServer::removeServer(socket);  // Its window was killed.
  }
  if (window.state() != QLocalSocket::ConnectedState ||
      !hears(window, hand_over_greeting, QDeadlineTimer(patience))) {
    return false;
  }
  QDataStream stream(&window);
  stream << argument;
  return hears(window, hand_over_receipt, QDeadlineTimer(patience));
}

}  // namespace

HandOverListener::HandOverListener(const std::filesystem::path& data_folder,
                                   std::function<void(const QString&)> open)
    : open_(std::move(open)) {
  QObject::connect(&server_, &QLocalServer::newConnection, &server_, [this] {
    while (QLocalSocket* caller = server_.nextPendingConnection()) {
      serve(caller);
    }
  });
  // If this fails, links merely open windows of their own.
  if (const auto place = socket_place(data_folder)) {
    const QString own = QString::number(QRandomGenerator::system()->generate(), 36);
    server_.listen(place->folder.filePath(place->prefix + own));
  }
}

void HandOverListener::serve(QLocalSocket* caller) {
  QObject::connect(caller, &QLocalSocket::disconnected, caller, &QObject::deleteLater);
  QObject::connect(caller, &QLocalSocket::readyRead, caller, [this, caller] {
    QDataStream stream(caller);
    QString argument;
    stream.startTransaction();
    stream >> argument;
    if (stream.commitTransaction()) {
      caller->putChar(hand_over_receipt);
      caller->flush();
      open_(argument);
    }
  });
  caller->putChar(hand_over_greeting);
}

bool hand_over(const std::filesystem::path& data_folder, const QString& argument,
               std::chrono::milliseconds patience) {
  const auto place = socket_place(data_folder);
  if (!place) {
    return false;
  }
  // The window was started in another folder.
  const QFileInfo file(argument);
  const QString portable = file.exists() ? file.absoluteFilePath() : argument;
  return std::ranges::any_of(
      place->folder.entryInfoList({place->prefix + '*'}, QDir::System, QDir::Time),
      [&](const QFileInfo& socket) { return offer_to(socket.filePath(), portable, patience); });
}

}  // namespace ninefold::desktop

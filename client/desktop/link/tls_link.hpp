#pragma once

#include <QObject>
#include <functional>
#include <string_view>

#include "client/core/session/session.hpp"

class QSslSocket;

namespace ninefold::desktop {

/// The socket of a Session: it carries out the session's orders over TLS 1.3, and reports what
/// happens. It trusts no certificate authority. The session judges the pin, and orders nothing sent
/// before that.
class TlsLink : public QObject {
public:
  /// `reported` is called after each report to the session.
  TlsLink(client::Session& session, std::function<void()> reported);
  TlsLink(const TlsLink&) = delete;
  TlsLink& operator=(const TlsLink&) = delete;
  ~TlsLink() override;

  void carry_out(const client::Order& order);

private:
  void open(const proto::Address& address);
  void close();

  client::Session& session_;
  std::function<void()> reported_;
  QSslSocket* socket_ = nullptr;
};

}  // namespace ninefold::desktop

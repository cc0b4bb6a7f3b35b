#pragma once

#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include <boost/asio/awaitable.hpp>
#include <boost/asio/io_context.hpp>
#include <boost/asio/ip/tcp.hpp>
#include <boost/asio/ssl.hpp>

#include "proto/invite.hpp"

namespace ninefold::bot {

/// One attempt to connect, and the TLS connection that it makes: one reader and one writer.
class TlsLink : public std::enable_shared_from_this<TlsLink> {
public:
  /// Called from the event loop, and never after `close`.
  struct Reports {
    std::function<void(std::string_view pin)> opened;
    std::function<void(std::string_view bytes)> received;
    std::function<void(std::string_view reason)> lost;
  };

  static std::shared_ptr<TlsLink> open(boost::asio::io_context& io, boost::asio::ssl::context& tls,
                                       proto::Address address, Reports reports);
  TlsLink(boost::asio::io_context& io, boost::asio::ssl::context& tls, Reports reports);

  void send(std::string_view bytes);
  void close();

private:
  boost::asio::awaitable<void> run(proto::Address address);
  boost::asio::awaitable<void> connect(proto::Address address);
  void write();
  void fail(boost::system::error_code fault) const;

  boost::asio::ssl::stream<boost::asio::ip::tcp::socket> stream_;
  Reports reports_;
  std::string waiting_;
  std::string writing_;
  bool closed_ = false;
};

}  // namespace ninefold::bot

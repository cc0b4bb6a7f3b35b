#include "client/bot/net/tls_link.hpp"

#include <array>
#include <exception>
#include <tuple>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/connect.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <openssl/sha.h>
#include <openssl/x509.h>

namespace ninefold::bot {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;

// Empty if the server showed no key, which matches no invite.
std::string pin_shown(const SSL* connection) {
  const X509* const certificate = SSL_get0_peer_certificate(connection);
  unsigned char* key = nullptr;
  const int length = certificate ? i2d_X509_PUBKEY(X509_get_X509_PUBKEY(certificate), &key) : 0;
  if (length <= 0) {
    return {};
  }
  std::array<unsigned char, SHA256_DIGEST_LENGTH> digest{};
  SHA256(key, length, digest.data());
  OPENSSL_free(key);
  return proto::pin_from_digest(digest);
}

}  // namespace

TlsLink::TlsLink(asio::io_context& io, asio::ssl::context& tls, Reports reports)
    : stream_(io, tls), reports_(std::move(reports)) {}

std::shared_ptr<TlsLink> TlsLink::open(asio::io_context& io, asio::ssl::context& tls,
                                       proto::Address address, Reports reports) {
  auto link = std::make_shared<TlsLink>(io, tls, std::move(reports));
  // The completion handler keeps the link alive for as long as its coroutine runs.
  asio::co_spawn(io, link->run(std::move(address)), [link](const std::exception_ptr& fault) {
    try {
      if (fault) {
        std::rethrow_exception(fault);
      }
    } catch (const boost::system::system_error& error) {
      link->fail(error.code());
    }
  });
  return link;
}

asio::awaitable<void> TlsLink::run(proto::Address address) {
  co_await connect(std::move(address));
  if (!closed_) {
    reports_.opened(pin_shown(stream_.native_handle()));
  }
  std::array<char, 4096> block{};
  while (!closed_) {
    const std::size_t count =
        co_await stream_.async_read_some(asio::buffer(block), asio::use_awaitable);
    if (!closed_) {
      reports_.received({block.data(), count});
    }
  }
}

asio::awaitable<void> TlsLink::connect(proto::Address address) {
  tcp::resolver resolver(stream_.get_executor());
  const std::string port = std::to_string(address.port);
  const auto endpoints = co_await resolver.async_resolve(
      address.host, port, tcp::resolver::numeric_service, asio::use_awaitable);
  if (closed_) {
    co_return;
  }
  co_await asio::async_connect(stream_.next_layer(), endpoints, asio::use_awaitable);
  stream_.next_layer().set_option(tcp::no_delay(true));
  co_await stream_.async_handshake(asio::ssl::stream_base::client, asio::use_awaitable);
}

void TlsLink::send(std::string_view bytes) {
  waiting_ += bytes;
  if (writing_.empty()) {
    write();
  }
}

void TlsLink::write() {
  writing_ = std::exchange(waiting_, {});
  if (writing_.empty() || closed_) {
    return;
  }
  // The reader reports a broken link, after any goodbye that came before the break.
  asio::async_write(stream_, asio::buffer(writing_),
                    [self = shared_from_this()](boost::system::error_code fault, std::size_t) {
                      if (!fault) {
                        self->write();
                      }
                    });
}

void TlsLink::close() {
  closed_ = true;
  boost::system::error_code ignored;
  std::ignore = stream_.next_layer().close(ignored);
}

void TlsLink::fail(boost::system::error_code fault) const {
  if (!closed_) {
    const bool hung_up = fault == asio::error::eof || fault == asio::ssl::error::stream_truncated;
    reports_.lost(hung_up ? "the server closed it" : fault.message());
  }
}

}  // namespace ninefold::bot

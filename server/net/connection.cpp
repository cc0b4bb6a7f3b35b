#include "server/net/connection.hpp"

#include <algorithm>
#include <utility>

#include <boost/asio/co_spawn.hpp>
#include <boost/asio/redirect_error.hpp>
#include <boost/asio/use_awaitable.hpp>
#include <boost/asio/write.hpp>
#include <spdlog/spdlog.h>

#include "proto/limits.hpp"
#include "server/net/listener.hpp"

namespace ninefold::net {
namespace {

namespace asio = boost::asio;
using asio::ip::tcp;
using boost::system::error_code;
using Clock = std::chrono::steady_clock;

/// An outbox that a burst has grown beyond this gives its memory back.
constexpr std::size_t kept_capacity = 16 * 1024;

auto noting(error_code& failure) {
  return asio::redirect_error(asio::use_awaitable, failure);
}

}  // namespace

Connection::Connection(tcp::socket socket, asio::ssl::context& tls, service::Receiver& receiver)
    : stream_(std::move(socket), tls),
      receiver_(receiver),
      wake_writer_(stream_.get_executor(), Clock::time_point::max()),
      deadline_(stream_.get_executor()),
      handshake_due_(Clock::now() + proto::hello_limit) {}

void Connection::start(std::string origin, std::function<void()> ended) {
  ended_ = std::move(ended);
  session_ = receiver_.opened(*this, std::move(origin));
  spawn(handshake());
}

void Connection::send(service::Frame frame) {
  if (state_ != State::open) {
    return;
  }
  if (writing_.size() + queued_.size() + frame->size() > max_unsent_bytes) {
    cut();
    return;
  }
  queued_ += *frame;
  wake_writer_.cancel();
}

void Connection::close() {
  if (state_ != State::open) {
    return;
  }
  state_ = State::closing;
  wake_writer_.cancel();
  // A handshake may still end and let the last frames through, but not past its own limit.
  deadline_.expires_at(std::min(Clock::now() + closing_time, handshake_due_));
  deadline_.async_wait([self = shared_from_this()](error_code) { self->cut(); });
}

void Connection::spawn(Task task) {
  ++tasks_;
  asio::co_spawn(stream_.get_executor(), std::move(task),
                 [this, self = shared_from_this()](const std::exception_ptr& failure) {
                   rethrow_if_failed(failure);
                   if (--tasks_ == 0) {
                     cut();
                     receiver_.closed(session_);
                     ended_();
                   }
                 });
}

Connection::Task Connection::handshake() {
  error_code failure;
  co_await stream_.async_handshake(asio::ssl::stream_base::server, noting(failure));
  if (!failure) {
    handshake_due_ = Clock::time_point::max();
    spawn(write());
    co_await read();
  }
}

Connection::Task Connection::read() {
  error_code failure;
  while (state_ == State::open) {
    const std::size_t size =
        co_await stream_.async_read_some(asio::buffer(inbox_), noting(failure));
    if (failure || state_ != State::open) {
      break;
    }
    try {
      receiver_.received(session_, std::string_view(inbox_.data(), size));
    } catch (const std::exception& fault) {
      spdlog::error("Closing a connection whose message could not be handled: {}", fault.what());
      break;
    }
  }
  close();

  // Closing a socket that has unread bytes resets it, and the peer loses our last frames. So its
  // bytes are thrown away until it closes too, or the deadline passes.
  failure.clear();
  while (!failure) {
    co_await stream_.next_layer().async_read_some(asio::buffer(inbox_), noting(failure));
  }
}

Connection::Task Connection::write() {
  error_code failure;
  while (state_ == State::open || !queued_.empty()) {
    if (queued_.empty()) {
      co_await wake_writer_.async_wait(noting(failure));
      continue;
    }
    writing_.swap(queued_);
    co_await asio::async_write(stream_, asio::buffer(writing_), noting(failure));
    if (failure) {
      cut();
      co_return;
    }
    writing_.clear();
    if (writing_.capacity() > kept_capacity) {
      writing_.shrink_to_fit();
    }
  }
  // Marked so, the shutdown sends our close_notify and leaves all reading to the reader.
  SSL_set_shutdown(stream_.native_handle(), SSL_RECEIVED_SHUTDOWN);
  co_await stream_.async_shutdown(noting(failure));
  std::ignore = stream_.next_layer().shutdown(tcp::socket::shutdown_send, failure);
}

void Connection::cut() {
  state_ = State::cut;
  queued_.clear();
  wake_writer_.cancel();
  deadline_.cancel();
  error_code ignored;
  std::ignore = stream_.next_layer().close(ignored);
}

void rethrow_if_failed(const std::exception_ptr& failure) {
  if (failure) {
    std::rethrow_exception(failure);
  }
}

}  // namespace ninefold::net

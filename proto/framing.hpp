#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

#include "engine/result.hpp"

namespace google::protobuf {
class MessageLite;
}

namespace ninefold::proto {

/// A 4-byte big-endian length, then the message.
[[nodiscard]] std::string frame(const google::protobuf::MessageLite& message);

/// False when the bytes are no such message. It logs nothing, so a peer cannot fill a log.
[[nodiscard]] bool parse(std::string_view payload, google::protobuf::MessageLite& message);

/// Cuts a stream of bytes into frames. It holds only bytes that have arrived, whatever length a
/// frame claims.
class FrameReader {
public:
  void feed(std::string_view bytes);

  /// The next whole payload, valid until the next call of either function; nothing while one is
  /// incomplete. Fails as soon as a frame claims more than `limit` bytes.
  Result<std::optional<std::string_view>> next(std::size_t limit);

private:
  std::string buffer_;
  std::size_t consumed_ = 0;
};

}  // namespace ninefold::proto

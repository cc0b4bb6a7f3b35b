#include "proto/framing.hpp"

#include <cstdint>

#include <google/protobuf/message_lite.h>
#include <google/protobuf/stubs/logging.h>

#include "engine/phrase.hpp"

namespace ninefold::proto {
namespace {

constexpr std::size_t header_size = 4;

}  // namespace

std::string frame(const google::protobuf::MessageLite& message) {
  const std::size_t length = message.ByteSizeLong();
  std::string bytes;
  bytes.reserve(header_size + length);
  for (const unsigned shift : {24U, 16U, 8U, 0U}) {
    bytes.push_back(static_cast<char>(length >> shift));
  }
  message.AppendToString(&bytes);
  return bytes;
}

bool parse(std::string_view payload, google::protobuf::MessageLite& message) {
  const google::protobuf::LogSilencer quiet;
  return message.ParseFromArray(payload.data(), static_cast<int>(payload.size()));
}

void FrameReader::feed(std::string_view bytes) {
  buffer_.erase(0, consumed_);
  consumed_ = 0;
  buffer_.append(bytes);
}

Result<std::optional<std::string_view>> FrameReader::next(std::size_t limit) {
  const std::string_view unread = std::string_view(buffer_).substr(consumed_);
  if (unread.size() < header_size) {
    return {std::nullopt};
  }
  std::size_t length = 0;
  for (const char byte : unread.substr(0, header_size)) {
    length = length << 8U | static_cast<std::uint8_t>(byte);
  }
  if (length > limit) {
    return Error{Error::Code::exhausted,
                 phrase("A frame of %1 bytes is over the limit of %2.", length, limit)};
  }
  if (unread.size() < header_size + length) {
    return {std::nullopt};
  }
  consumed_ += header_size + length;
  return {unread.substr(header_size, length)};
}

}  // namespace ninefold::proto

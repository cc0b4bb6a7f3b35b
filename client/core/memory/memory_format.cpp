#include "client/core/memory/memory_format.hpp"

#include <charconv>
#include <optional>

#include <nlohmann/json.hpp>

namespace ninefold::client {
namespace {

using nlohmann::json;

constexpr std::string_view format_name = "ninefold-servers";
constexpr int format_version = 1;

std::string to_hex(std::string_view bytes) {
  constexpr std::string_view digits = "0123456789abcdef";
  std::string hex;
  for (const char byte : bytes) {
    hex += digits[static_cast<unsigned char>(byte) / 16];
    hex += digits[static_cast<unsigned char>(byte) % 16];
  }
  return hex;
}

std::optional<std::string> from_hex(std::string_view hex) {
  std::string bytes;
  for (; hex.size() >= 2; hex.remove_prefix(2)) {
    unsigned char byte = 0;
    const char* const first = &hex.front();
    if (std::from_chars(first, first + 2, byte, 16).ptr != first + 2) {
      return std::nullopt;
    }
    bytes += static_cast<char>(byte);
  }
  return hex.empty() ? std::optional(bytes) : std::nullopt;
}

Error damaged() {
  return {Error::Code::invalid, "is damaged"};
}

Result<Remembered> read_document(const json& document) {
  if (document.at("format").get<std::string>() != format_name) {
    return damaged();
  }
  if (document.at("version").get<int>() > format_version) {
    return Error{Error::Code::unsupported, "was written by a newer version of Ninefold"};
  }
  Remembered remembered;
  document.at("bot_secrets").get_to(remembered.bot_secrets);
  for (const json& server : document.at("servers").get_ref<const json::array_t&>()) {
    const auto token = from_hex(server.at("token").get<std::string>());
    if (!token) {
      return damaged();
    }
    remembered.servers.push_back({.pin = server.at("pin"),
                                  .address = {server.at("host"), server.at("port")},
                                  .join_key = server.at("join_key"),
                                  .server_name = server.at("server_name"),
                                  .player_name = server.at("player_name"),
                                  .token = *token});
  }
  return remembered;
}

}  // namespace

std::string to_text(const Remembered& remembered) {
  json document{{"format", format_name},
                {"version", format_version},
                {"servers", json::array()},
                {"bot_secrets", remembered.bot_secrets}};
  for (const KnownServer& server : remembered.servers) {
    document["servers"].push_back({{"pin", server.pin},
                                   {"host", server.address.host},
                                   {"port", server.address.port},
                                   {"join_key", server.join_key},
                                   {"server_name", server.server_name},
                                   {"player_name", server.player_name},
                                   {"token", to_hex(server.token)}});
  }
  return document.dump(2, ' ', false, json::error_handler_t::replace) + "\n";
}

Result<Remembered> remembered_from(std::string_view text) {
  try {
    return read_document(json::parse(text));
  } catch (const json::exception&) {
    return damaged();
  }
}

}  // namespace ninefold::client

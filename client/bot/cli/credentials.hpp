#pragma once

#include <cstddef>
#include <optional>
#include <string>

#include "engine/result.hpp"

namespace ninefold::bot {

struct Credentials {
  std::string name;
  std::optional<std::string> password;  ///< Nothing for a guest.
};

/// Characters of proto::code_alphabet, from the system's secure source.
[[nodiscard]] std::string random_text(std::size_t length);

/// This user's password for bot accounts on the server with this pin, made on first use.
Result<std::string> kept_secret(const std::string& pin);

/// The account that reads leaderboards. Its name comes from the secret without giving it away, so
/// that each user has their own.
[[nodiscard]] Credentials reader_account(const std::string& secret);

}  // namespace ninefold::bot

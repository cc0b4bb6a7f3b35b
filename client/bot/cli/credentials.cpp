#include "client/bot/cli/credentials.hpp"

#include <array>
#include <iostream>
#include <span>
#include <stdexcept>
#include <vector>

#include <openssl/evp.h>
#include <openssl/rand.h>

#include "client/core/memory/memory.hpp"
#include "proto/invite.hpp"

namespace ninefold::bot {
namespace {

constexpr std::size_t secret_length = 32;
constexpr std::size_t reader_tag_length = 8;

std::string spelled(std::span<const unsigned char> bytes) {
  std::string text;
  for (const unsigned char byte : bytes) {
    text += proto::code_alphabet[byte % proto::code_alphabet.size()];
  }
  return text;
}

}  // namespace

std::string random_text(std::size_t length) {
  std::vector<unsigned char> bytes(length);
  if (RAND_bytes(bytes.data(), static_cast<int>(length)) != 1) {
    throw std::runtime_error("The system gave no random numbers.");
  }
  return spelled(bytes);
}

Result<std::string> kept_secret(const std::string& pin) {
  const auto memory = client::Memory::standard();
  if (!memory) {
    return memory.error();
  }
  const auto kept = memory->update([&](client::Remembered& remembered) {
    remembered.bot_secrets.try_emplace(pin, random_text(secret_length));
  });
  if (!kept) {
    return kept.error();
  }
  if (!kept->warning.empty()) {
    std::cerr << kept->warning << '\n';
  }
  return kept->value.bot_secrets.at(pin);
}

Credentials reader_account(const std::string& secret) {
  std::array<unsigned char, EVP_MAX_MD_SIZE> digest{};
  EVP_Digest(secret.data(), secret.size(), digest.data(), nullptr, EVP_sha256(), nullptr);
  return {"reader-" + spelled(std::span(digest).first(reader_tag_length)), secret};
}

}  // namespace ninefold::bot

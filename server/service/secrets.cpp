#include "server/service/secrets.hpp"

#include <array>
#include <new>
#include <stdexcept>

#include <sodium.h>

#include "proto/invite.hpp"

namespace ninefold::service {
namespace {

constexpr std::size_t token_bytes = 32;
constexpr unsigned argon_passes = 2;
constexpr std::size_t argon_memory = 19 * 1024 * 1024;

void start_sodium() {
  static const bool started = sodium_init() >= 0;
  if (!started) {
    throw std::runtime_error("libsodium cannot start");
  }
}

}  // namespace

void fill_random(std::span<std::byte> bytes) {
  start_sodium();
  randombytes_buf(bytes.data(), bytes.size());
}

std::string random_code(std::size_t length) {
  start_sodium();
  std::string code(length, ' ');
  for (char& c : code) {
    c = proto::code_alphabet[randombytes_uniform(proto::code_alphabet.size())];
  }
  return code;
}

std::string new_token() {
  std::string token(token_bytes, '\0');
  fill_random(std::as_writable_bytes(std::span(token)));
  return token;
}

TokenHash hash_token(std::string_view token) {
  TokenHash hash{};
  crypto_hash_sha256(hash.data(), reinterpret_cast<const unsigned char*>(token.data()),
                     token.size());
  return hash;
}

bool same_secret(std::string_view a, std::string_view b) {
  return a.size() == b.size() && sodium_memcmp(a.data(), b.data(), a.size()) == 0;
}

std::string hash_password(std::string_view password) {
  start_sodium();
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), argon_passes,
                            argon_memory, crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  start_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace ninefold::service

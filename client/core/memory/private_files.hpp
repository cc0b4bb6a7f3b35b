#pragma once

#include <cstddef>
#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <string_view>
#include <tuple>
#include <utility>

#include "engine/result.hpp"

/// Every call that the client's core makes to the operating system.
namespace ninefold::client::private_files {

/// $XDG_STATE_HOME, or ~/.local/state.
Result<std::filesystem::path> state_home();

/// Owns an open file.
class Descriptor {
public:
  explicit Descriptor(int number) : number_(number) {}
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  Descriptor& operator=(Descriptor&&) = delete;
  ~Descriptor();

  [[nodiscard]] int number() const { return number_; }
  [[nodiscard]] bool failed() const { return number_ < 0; }

private:
  int number_;
};

/// Makes the folder, for its owner alone, if it is missing. Then waits until no other program holds
/// it, and holds it for as long as the result lives.
Result<Descriptor> lock(const std::filesystem::path& folder);

/// Nothing for a missing file. It stops soon after `limit` bytes.
Result<std::optional<std::string>> read(const std::filesystem::path& file, std::size_t limit);

/// Changes when the file does.
using Fingerprint = std::tuple<std::uint64_t, std::int64_t, std::int64_t, std::int64_t>;
/// Nothing unless it is an ordinary file.
[[nodiscard]] std::optional<Fingerprint> fingerprint(const std::filesystem::path& file);

/// Replaces the file, whole or not at all, with one that only its owner can read. The caller holds
/// the folder's lock.
Result<> replace(const std::filesystem::path& file, std::string_view content);

/// Renames the file to a name that is free, and returns that. The caller holds the folder's lock.
Result<std::filesystem::path> set_aside(const std::filesystem::path& file);

}  // namespace ninefold::client::private_files

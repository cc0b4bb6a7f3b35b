#pragma once

#include <filesystem>
#include <utility>

#include "engine/result.hpp"
#include "server/store/os/descriptor.hpp"

namespace ninefold::store {

/// A server's folder, which no other server can open while this object lives.
class DataFolder {
public:
  /// Creates the folder if it is missing. One that exists keeps its owner and mode. Fails if it
  /// cannot be written, is in use, or was laid out by a newer version.
  static Result<DataFolder> open(const std::filesystem::path& path);

  /// As it was given.
  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

private:
  DataFolder(std::filesystem::path path, os::Descriptor lock)
      : path_(std::move(path)), lock_(std::move(lock)) {}

  std::filesystem::path path_;
  os::Descriptor lock_;
};

}  // namespace ninefold::store

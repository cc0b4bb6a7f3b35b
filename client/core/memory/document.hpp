#pragma once

#include <filesystem>
#include <functional>
#include <string>
#include <string_view>
#include <utility>

#include <nlohmann/json_fwd.hpp>

#include "engine/result.hpp"

namespace ninefold::client {

/// A JSON object in a file, beside the keys "format" and "version". See Document.
class DocumentFile {
public:
  /// Throws any std::exception for content that makes no sense.
  using Reader = std::function<void(const nlohmann::json&)>;
  /// Fills an empty object, or returns false to leave the file as it is.
  using Writer = std::function<bool(nlohmann::json&)>;

  DocumentFile(std::filesystem::path path, std::string_view format, int version)
      : path_(std::move(path)), format_(format), version_(version) {}

  [[nodiscard]] const std::filesystem::path& path() const { return path_; }

  /// Each returns a warning, which is empty unless a damaged file was set aside. `read` is not
  /// called for a missing file.
  [[nodiscard]] Result<std::string> load(const Reader& read) const;
  [[nodiscard]] Result<std::string> update(const Reader& read, const Writer& write) const;

private:
  [[nodiscard]] Result<> parse(const Reader& read) const;
  [[nodiscard]] Result<std::string> parse_or_set_aside(const Reader& read) const;

  std::filesystem::path path_;
  std::string format_;
  int version_;
};

/// How a T is kept in a Document.
template <class T>
struct DocumentFormat {
  std::string_view name;  ///< Such as "ninefold-statistics".
  int version = 1;
  /// Throws any std::exception for damage, as `json::at` and `json::get` do.
  T (*read)(const nlohmann::json& object) = nullptr;
  void (*write)(const T& value, nlohmann::json& object) = nullptr;
};

template <class T>
struct Loaded {
  T value{};
  /// A sentence to show when the file was damaged, which says where it was set aside.
  std::string warning;
};

/// A small value that outlives the program. Only its owner can read the file, a crash never leaves
/// half of it, and several programs may use it at once. A damaged file is set aside, and one from a
/// newer release is refused and left alone. Every call waits for the disk.
template <class T>
class Document {
public:
  /// The file's folder is made when it is first written to.
  Document(std::filesystem::path file, const DocumentFormat<T>& format)
      : file_(std::move(file), format.name, format.version), format_(format) {}

  [[nodiscard]] const std::filesystem::path& file() const { return file_.path(); }

  /// A missing file holds `T{}`.
  [[nodiscard]] Result<Loaded<T>> load() const {
    T value{};
    auto warning = file_.load([&](const nlohmann::json& object) { value = format_.read(object); });
    return outcome(std::move(value), std::move(warning));
  }

  /// Reads, changes and writes under a lock, so that no other program's change is lost. Returns
  /// what is now stored. T needs `==`.
  Result<Loaded<T>> update(const std::function<void(T&)>& change) const {
    T value{};
    auto warning = file_.update([&](const nlohmann::json& object) { value = format_.read(object); },
                                [&](nlohmann::json& object) {
                                  const T before = value;
                                  change(value);
                                  format_.write(value, object);
                                  return value != before;
                                });
    return outcome(std::move(value), std::move(warning));
  }

private:
  static Result<Loaded<T>> outcome(T value, Result<std::string> warning) {
    if (!warning) {
      return warning.error();
    }
    return Loaded<T>{std::move(value), *std::move(warning)};
  }

  DocumentFile file_;
  DocumentFormat<T> format_;
};

}  // namespace ninefold::client

#include "client/core/memory/document.hpp"

#include <exception>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "client/core/memory/private_files.hpp"

namespace ninefold::client {

Result<std::string> DocumentFile::load(const Reader& read) const {
  // The file is only ever replaced whole, so reading it needs no lock.
  const Result<> parsed = parse(read);
  if (parsed) {
    return std::string();
  }
  if (parsed.error().code != Error::Code::invalid) {
    return parsed.error();
  }
  return update(read, [](nlohmann::json&) { return false; });
}

Result<std::string> DocumentFile::update(const Reader& read, const Writer& write) const {
  const auto held = private_files::lock(path_.parent_path());
  if (!held) {
    return held.error();
  }
  auto warning = parse_or_set_aside(read);
  auto object = nlohmann::json::object();
  if (warning && write(object)) {
    object["format"] = format_;
    object["version"] = version_;
    const std::string text = object.dump(2, ' ', false, nlohmann::json::error_handler_t::replace);
    if (const auto stored = private_files::replace(path_, text + '\n'); !stored) {
      return stored.error();
    }
  }
  return warning;
}

// Fails with `invalid` for a damaged file.
Result<> DocumentFile::parse(const Reader& read) const {
  constexpr std::size_t largest_document = 64 * 1024 * 1024;
  const auto text = private_files::read(path_, largest_document);
  if (!text) {
    return text.error();
  }
  if (!*text) {
    return {};
  }
  try {
    const auto object = nlohmann::json::parse(**text);
    if (object.at("format").get<std::string>() != format_) {
      return Error{Error::Code::invalid, "another format"};
    }
    if (object.at("version").get<int>() > version_) {
      return Error{Error::Code::unsupported,
                   fmt::format("{} was written by a newer version of Ninefold.", path_.string())};
    }
    read(object);
    return {};
  } catch (const std::exception& fault) {
    return Error{Error::Code::invalid, fault.what()};
  }
}

// The caller holds the lock, so the file that is set aside is the one that was read.
Result<std::string> DocumentFile::parse_or_set_aside(const Reader& read) const {
  const Result<> parsed = parse(read);
  if (parsed) {
    return std::string();
  }
  if (parsed.error().code != Error::Code::invalid) {
    return parsed.error();
  }
  const auto aside = private_files::set_aside(path_);
  if (!aside) {
    return aside.error();
  }
  return fmt::format("A file was damaged, and is set aside as {}.", aside->string());
}

}  // namespace ninefold::client

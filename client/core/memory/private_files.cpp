#include "client/core/memory/private_files.hpp"

#include <array>
#include <cerrno>
#include <cstdlib>
#include <system_error>

#include <fcntl.h>
#include <fmt/core.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

namespace ninefold::client::private_files {
namespace {

namespace fs = std::filesystem;

Error failure(fmt::format_string<std::string, std::string> sentence, const fs::path& path,
              std::error_code cause = {errno, std::generic_category()}) {
  return {Error::Code::unavailable, fmt::format(sentence, path.string(), cause.message())};
}

// The XDG specification says to ignore a path that is not absolute.
std::optional<fs::path> absolute_path_in(const char* variable) {
  // NOLINTNEXTLINE(concurrency-mt-unsafe): no client changes its environment while it runs.
  const char* value = std::getenv(variable);
  return value != nullptr && value[0] == '/' ? std::optional<fs::path>(value) : std::nullopt;
}

template <class Call>
auto uninterrupted(Call call) {
  auto result = call();
  while (result < 0 && errno == EINTR) {
    result = call();
  }
  return result;
}

Descriptor open_folder(const fs::path& folder) {
  return Descriptor(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
}

bool write_all(const Descriptor& file, std::string_view content) {
  while (!content.empty()) {
    const auto count =
        uninterrupted([&] { return ::write(file.number(), content.data(), content.size()); });
    if (count < 0) {
      return false;
    }
    content.remove_prefix(count);
  }
  return ::fsync(file.number()) == 0;
}

}  // namespace

Result<fs::path> state_home() {
  if (const auto state = absolute_path_in("XDG_STATE_HOME")) {
    return *state;
  }
  if (const auto home = absolute_path_in("HOME")) {
    return *home / ".local" / "state";
  }
  return Error{Error::Code::unavailable,
               "There is no folder to keep sign-ins in: set HOME or XDG_STATE_HOME."};
}

Descriptor::~Descriptor() {
  if (!failed()) {
    ::close(number_);
  }
}

Result<Descriptor> lock(const fs::path& folder) {
  std::error_code fault;
  if (folder.has_parent_path()) {
    fs::create_directories(folder.parent_path(), fault);
  }
  if (fault) {
    return failure("Cannot make the folder {}: {}.", folder, fault);
  }
  if (::mkdir(folder.c_str(), S_IRWXU) != 0 && errno != EEXIST) {
    return failure("Cannot make the folder {}: {}.", folder);
  }
  Descriptor held = open_folder(folder);
  if (held.failed() || uninterrupted([&] { return ::flock(held.number(), LOCK_EX); }) != 0) {
    return failure("Cannot lock {}: {}.", folder);
  }
  return held;
}

Result<std::optional<std::string>> read(const fs::path& file, std::size_t limit) {
  const Descriptor source(::open(file.c_str(), O_RDONLY | O_CLOEXEC));
  if (source.failed() && errno == ENOENT) {
    return {std::nullopt};
  }
  if (source.failed()) {
    return failure("Cannot read {}: {}.", file);
  }
  std::string content;
  std::array<char, 4096> block{};
  while (const auto count =
             uninterrupted([&] { return ::read(source.number(), block.data(), block.size()); })) {
    if (count < 0) {
      return failure("Cannot read {}: {}.", file);
    }
    content.append(block.data(), count);
    if (content.size() > limit) {
      break;
    }
  }
  return {std::move(content)};
}

std::optional<Fingerprint> fingerprint(const fs::path& file) {
  struct stat facts = {};
  if (::stat(file.c_str(), &facts) != 0 || !S_ISREG(facts.st_mode)) {
    return std::nullopt;
  }
  return Fingerprint{facts.st_ino, facts.st_size, facts.st_ctim.tv_sec, facts.st_ctim.tv_nsec};
}

Result<> replace(const fs::path& file, std::string_view content) {
  const fs::path draft = file.string() + ".new";
  ::unlink(draft.c_str());  // One that a crash left.
  const Descriptor target(
      ::open(draft.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, S_IRUSR | S_IWUSR));
  if (target.failed() || !write_all(target, content) ||
      ::rename(draft.c_str(), file.c_str()) != 0) {
    const Error error = failure("Cannot write {}: {}.", file);
    ::unlink(draft.c_str());
    return error;
  }
  // Some file systems cannot sync a folder. The file is whole either way.
  ::fsync(open_folder(file.parent_path()).number());
  return {};
}

Result<fs::path> set_aside(const fs::path& file) {
  std::error_code fault;
  fs::path aside = file.string() + ".damaged";
  for (int number = 2; fs::exists(aside, fault); ++number) {
    aside = file.string() + ".damaged-" + std::to_string(number);
  }
  fs::rename(file, aside, fault);
  if (fault) {
    return failure("Cannot set aside the damaged file {}: {}.", file, fault);
  }
  return aside;
}

}  // namespace ninefold::client::private_files

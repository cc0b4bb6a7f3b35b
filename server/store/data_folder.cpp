#include "server/store/data_folder.hpp"

#include <string>
#include <string_view>
#include <system_error>

#include "server/store/os/files.hpp"
#include "server/store/unavailable.hpp"

namespace ninefold::store {
namespace {

// One file both carries the lock and says which layout the folder has.
constexpr std::string_view marker_name = "ninefold-folder";
constexpr std::string_view marker_text = "ninefold data folder, version 1\n";

}  // namespace

Result<DataFolder> DataFolder::open(const std::filesystem::path& path) try {
  if (std::filesystem::create_directories(path)) {
    std::filesystem::permissions(path, std::filesystem::perms::owner_all);
  }
  os::require_writable(path);
  os::Descriptor marker = os::open_private_file(path / marker_name);
  if (!os::try_lock(marker)) {
    return unavailable("Another Ninefold server is using the data folder {}.", path.string());
  }
  if (const std::string text = os::read_text(marker); marker_text.starts_with(text)) {
    if (text != marker_text) {
      os::append(marker, marker_text.substr(text.size()));
      os::flush(marker);
    }
    return DataFolder(path, std::move(marker));
  }
  return unavailable("The data folder {} is from a newer Ninefold, or its file {} is damaged.",
                     path.string(), marker_name);
} catch (const std::system_error& error) {
  return unavailable("The data folder {} cannot be written: {}.", path.string(),
                     error.code().message());
}

}  // namespace ninefold::store

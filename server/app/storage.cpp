#include "server/app/storage.hpp"

#include "server/app/process.hpp"

namespace ninefold::app {
namespace {

template <class T>
Result<> keep(std::optional<T>& place, Result<T> opened) {
  if (!opened) {
    return opened.error();
  }
  place.emplace(*std::move(opened));
  return {};
}

}  // namespace

Result<> Storage::claim(const ServeOptions& options) {
  url_ = options.database;
  if (options.data) {
    return keep(folder_, store::DataFolder::open(*options.data));
  }
  if (!has_own_cluster()) {
    return {};
  }
  const auto path = default_data_folder();
  return path ? keep(folder_, store::DataFolder::open(*path)) : path.error();
}

Result<> Storage::connect() {
  if (!has_own_cluster()) {
    return keep(database_, store::Database::open(*url_));
  }
  if (auto started = keep(cluster_, store::EmbeddedCluster::start(*folder_)); !started) {
    return started;
  }
  return keep(database_, store::Database::open(cluster_->connection_string()));
}

std::string Storage::place() const {
  return has_own_cluster() ? folder_->path().string() : "the database given by --database";
}

}  // namespace ninefold::app

#pragma once

#include <optional>
#include <string>

#include "engine/result.hpp"
#include "server/app/options.hpp"
#include "server/store/data_folder.hpp"
#include "server/store/database.hpp"
#include "server/store/embedded/cluster.hpp"

namespace ninefold::app {

/// Where a server keeps things: its own cluster in a folder, or the host's database. It opens in
/// two steps, so that whatever can fail quickly does so before the slow one.
class Storage {
public:
  /// Locks the data folder. With an outside database, there is one only if the options name it.
  Result<> claim(const ServeOptions& options);
  /// Starts the cluster, if it is our own, and connects.
  Result<> connect();

  [[nodiscard]] bool has_own_cluster() const { return !url_; }
  [[nodiscard]] store::Database& database() { return *database_; }
  /// For the log. It never repeats the URL, which may hold a password.
  [[nodiscard]] std::string place() const;

private:
  std::optional<std::string> url_;
  std::optional<store::DataFolder> folder_;
  std::optional<store::EmbeddedCluster> cluster_;
  std::optional<store::Database> database_;
};

}  // namespace ninefold::app

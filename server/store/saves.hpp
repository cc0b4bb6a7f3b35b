#pragma once

#include "server/service/ports/save_store.hpp"
#include "server/store/database.hpp"

namespace ninefold::store {

/// Saved games in PostgreSQL.
class Saves final : public service::SaveStore {
public:
  explicit Saves(Database& database) : database_(database) {}

  std::vector<service::SaveEntry> list(rules::PlayerId player) override;
  Result<std::uint64_t, service::SaveRefusal> put(rules::PlayerId player,
                                                  const service::SaveVersion& version,
                                                  service::SaveQuota quota,
                                                  rules::WallTime now) override;
  std::optional<std::string> read(rules::PlayerId player, const std::string& id,
                                  std::uint64_t revision, std::size_t offset,
                                  std::size_t length) override;

private:
  Database& database_;
};

}  // namespace ninefold::store

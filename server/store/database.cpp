#include "server/store/database.hpp"

#include <utility>

#include "server/store/migrations/migrate.hpp"
#include "server/store/sql/connection_string.hpp"
#include "server/store/sql/pool.hpp"

namespace ninefold::store {

Result<Database> Database::open(const std::string& connection_string, DatabaseLimits limits) try {
  Result<std::string> complete = complete_connection_string(connection_string);
  if (!complete) {
    return complete.error();
  }
  Database database(std::make_unique<ConnectionPool>(*std::move(complete), limits.connections,
                                                     limits.statement_time));
  const Result<> migrated = database.transact(
      [](Transaction& transaction) { return migrate(transaction, all_migrations()); });
  if (!migrated) {
    return migrated.error();
  }
  return database;
} catch (const service::StoreError& error) {
  return Error{Error::Code::unavailable, error.what()};
}

Database::Database(std::unique_ptr<ConnectionPool> pool) : pool_(std::move(pool)) {}
Database::Database(Database&& other) noexcept = default;
Database& Database::operator=(Database&& other) noexcept = default;
Database::~Database() = default;

void Database::run(const std::function<void(Transaction&)>& work) {
  constexpr int retries = 4;
  for (int failures = 0; failures < retries; ++failures) {
    try {
      pool_->transact(work);
      return;
    } catch (const Conflict&) {
      continue;
    } catch (const ConnectionLost&) {
      continue;
    }
  }
  pool_->transact(work);
}

}  // namespace ninefold::store

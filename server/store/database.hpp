#pragma once

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <type_traits>

#include "engine/result.hpp"

namespace ninefold::store {

class ConnectionPool;
class Transaction;

struct DatabaseLimits {
  int connections = 4;
  /// For one statement, and for the wait for a free connection.
  std::chrono::milliseconds statement_time{5000};
};

/// A PostgreSQL database with this version's schema. It may be used from several threads at once.
class Database {
public:
  /// Connects by a `postgresql://` URL or libpq's `key=value` form, and applies the migrations that
  /// are missing. A database of a newer version, or not in UTF-8, is refused and left as it was.
  /// No error repeats the password.
  static Result<Database> open(const std::string& connection_string, DatabaseLimits limits = {});

  Database(Database&& other) noexcept;
  Database& operator=(Database&& other) noexcept;
  ~Database();

  /// Runs `work(Transaction&)` as one transaction, and returns what it does. It is run again after
  /// a deadlock, a serialisation failure, or a connection lost before the commit, so it must change
  /// nothing but the database. Throws service::StoreError.
  template <class Work>
  auto transact(const Work& work) {
    using Value = std::invoke_result_t<const Work&, Transaction&>;
    if constexpr (std::is_void_v<Value>) {
      run(work);
    } else {
      std::optional<Value> value;
      run([&](Transaction& transaction) { value.emplace(work(transaction)); });
      return *std::move(value);
    }
  }

private:
  explicit Database(std::unique_ptr<ConnectionPool> pool);
  void run(const std::function<void(Transaction&)>& work);

  std::unique_ptr<ConnectionPool> pool_;
};

}  // namespace ninefold::store

#include "server/store/secrets.hpp"

#include "server/store/sql/transaction.hpp"

namespace ninefold::store {

std::string get_or_insert_secret(Database& database, std::string_view name,
                                 std::string_view candidate) {
  return database.transact([&](Transaction& transaction) {
    transaction.run("INSERT INTO secrets (name, value) VALUES ($1, $2) ON CONFLICT DO NOTHING",
                    name, Bytes{std::string(candidate)});
    // A statement of its own, which sees the row of a server that won the race to insert.
    return transaction.run("SELECT value FROM secrets WHERE name = $1", name)
        .at(0)
        .get<Bytes>("value")
        .content;
  });
}

}  // namespace ninefold::store

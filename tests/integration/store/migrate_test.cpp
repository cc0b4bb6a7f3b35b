#include "server/store/migrations/migrate.hpp"

#include "server/store/sql/connection.hpp"
#include "tests/integration/store/store_fixture.hpp"

namespace ninefold::store {
namespace {

class Migration : public StoreFixture {
public:
  Result<> migrate_further(std::initializer_list<std::string_view> further) {
    std::vector migrations(all_migrations().begin(), all_migrations().end());
    migrations.insert(migrations.end(), further);
    return database.transact(
        [&](Transaction& transaction) { return migrate(transaction, migrations); });
  }

  std::size_t version() {
    return std::stoul(evaluate(database, "SELECT max(version) FROM ninefold_migrations"));
  }
};

TEST_F(Migration, AppliesOnlyWhatIsMissingInOrder) {
  constexpr std::string_view first = "CREATE TABLE t AS SELECT 1 AS n";
  ASSERT_TRUE(migrate_further({first}));
  ASSERT_TRUE(migrate_further({first, "UPDATE t SET n = n + 1", "UPDATE t SET n = n * 10"}));
  EXPECT_EQ(evaluate(database, "SELECT n FROM t"), "20");
  EXPECT_EQ(version(), all_migrations().size() + 3);
}

TEST_F(Migration, OneThatFailsTakesTheOthersBackWithIt) {
  EXPECT_THROW((void)migrate_further({"CREATE TABLE t ()", "SELECT 1 / 0"}), service::StoreError);
  EXPECT_EQ(evaluate(database, "to_regclass('t') IS NULL"), "true");
  EXPECT_EQ(version(), all_migrations().size());
}

TEST_F(Migration, ANewerDatabaseIsRefusedUntouched) {
  ASSERT_TRUE(migrate_further({"DROP TABLE secrets"}));
  const Result<Database> opened = Database::open(connection_string);
  ASSERT_FALSE(opened);
  EXPECT_THAT(opened.error().message, testing::HasSubstr("newer Ninefold"));
  EXPECT_EQ(evaluate(database, "to_regclass('secrets') IS NULL"), "true");
  EXPECT_EQ(version(), all_migrations().size() + 1);
}

TEST(FirstMigration, SeveralServersMayStartAtOnce) {
  const std::string empty = test::empty_database();
  EXPECT_THAT(at_once(4, [&](int) { return Database::open(empty).has_value(); }),
              testing::Each(true));
}

TEST(FirstMigration, ADatabaseThatIsNotUtf8IsRefused) {
  for (const std::string encoding : {"LATIN1", "SQL_ASCII"}) {
    const Result<Database> opened = Database::open(test::empty_database("ENCODING " + encoding));
    ASSERT_FALSE(opened);
    EXPECT_THAT(opened.error().message, testing::HasSubstr(encoding));
  }
}

TEST(FirstMigration, AnotherProgramsTableInTheWayIsNamed) {
  const std::string shared = test::empty_database();
  Connection(shared, std::chrono::minutes(1)).run_alone("CREATE TABLE players ()");
  const Result<Database> opened = Database::open(shared);
  ASSERT_FALSE(opened);
  EXPECT_THAT(opened.error().message, testing::HasSubstr("\"players\" already exists"));
}

}  // namespace
}  // namespace ninefold::store

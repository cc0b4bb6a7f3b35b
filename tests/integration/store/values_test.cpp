#include "tests/integration/store/store_fixture.hpp"

namespace ninefold::store {
namespace {

template <class T>
std::optional<T> sent_and_read(Database& database, const std::string& type, const T& value) {
  return database.transact([&](Transaction& transaction) {
    return transaction.run("SELECT $1::" + type + " AS v", value).at(0).template maybe<T>("v");
  });
}

TEST(Values, ComeBackExactlyWhateverTheDatabasesDefaults) {
  Database database = test::or_throw(
      Database::open(test::empty_database() +
                     " client_encoding=LATIN1 options='-c TimeZone=Asia/Kathmandu "
                     "-c DateStyle=German -c bytea_output=escape -c extra_float_digits=-5'"));
  for (const double number : {0.1 + 0.2, 1662.2120030000001, -1e-300, 1500.0}) {
    EXPECT_EQ(sent_and_read(database, "float8", number), number);
  }
  for (const std::int64_t ms : {0L, -1L, 1'900'000'000'001L, 1'900'000'019'990L}) {
    const rules::WallTime time{rules::Millis(ms)};
    EXPECT_EQ(sent_and_read(database, "timestamptz", time), time);
  }
  EXPECT_EQ(sent_and_read(database, "bytea", Bytes{"a\xff"}).value().content, "a\xff");
  EXPECT_EQ(sent_and_read(database, "text", std::string()), "");
  EXPECT_EQ(evaluate(database, "length('小林')"), "2");
}

TEST(Values, TextThatWouldBeCutOrIsNotUtf8IsRefused) {
  test::FreshDatabase fresh;
  for (const std::string& text : {std::string("ann\0x", 5), std::string("\xff")}) {
    EXPECT_THROW(sent_and_read(fresh.database, "text", text), service::StoreError);
  }
}

}  // namespace
}  // namespace ninefold::store

#include "server/store/secrets.hpp"

#include "tests/integration/store/store_fixture.hpp"

namespace ninefold::store {
namespace {

using Secret = StoreFixture;

TEST_F(Secret, TheFirstCandidateStaysByteForByte) {
  const std::string key("\0\x80\xff key", 7);
  EXPECT_EQ(get_or_insert_secret(database, "identity", key), key);
  EXPECT_EQ(get_or_insert_secret(database, "identity", "other"), key);
  EXPECT_EQ(get_or_insert_secret(database, "join", "other"), "other");
}

TEST_F(Secret, ServersThatAskAtOnceAgree) {
  const auto secrets =
      at_once(4, [&](int i) { return get_or_insert_secret(database, "key", std::to_string(i)); });
  EXPECT_THAT(secrets, testing::Each(secrets[0]));
}

}  // namespace
}  // namespace ninefold::store

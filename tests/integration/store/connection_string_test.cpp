#include "server/store/sql/connection_string.hpp"

#include <gmock/gmock.h>
#include <gtest/gtest.h>

namespace ninefold::store {
namespace {

TEST(ConnectionString, KeepsWhatWasGivenAndAddsWhatIsMissing) {
  using testing::HasSubstr;
  EXPECT_THAT(*complete_connection_string("postgres://me:a%40'%5C@db/x?application_name=a@b"),
              testing::AllOf(HasSubstr(R"(password='a@\'\\')"), HasSubstr("host='db'"),
                             HasSubstr("connect_timeout='3'")));
  EXPECT_THAT(*complete_connection_string("connect_timeout=9"), HasSubstr("connect_timeout='9'"));
}

TEST(ConnectionString, AMalformedOneIsRefusedWithoutQuotingIt) {
  for (const char* given : {"postgresql://me:hunter2%zz@db/x", "postgresql://me:a@hunter2@db/x",
                            "postgres://me:hunter2/a@db/x", "mysql://me:hunter2@db/x",
                            "password=two hunter2", "postgresql://me:hunter2@[::1/x"}) {
    const Result<std::string> complete = complete_connection_string(given);
    ASSERT_FALSE(complete) << given;
    EXPECT_THAT(complete.error().message, testing::Not(testing::HasSubstr("hunter2")));
  }
}

}  // namespace
}  // namespace ninefold::store

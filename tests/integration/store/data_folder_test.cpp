#include "server/store/data_folder.hpp"

#include <fstream>

#include <gmock/gmock.h>
#include <gtest/gtest.h>

#include "server/store/os/users.hpp"
#include "tests/support/temporary_folder.hpp"

namespace ninefold::store {
namespace {

namespace fs = std::filesystem;

class OpeningAFolder : public testing::Test {
public:
  static std::string refusal(const fs::path& path) {
    const Result<DataFolder> opened = DataFolder::open(path);
    return opened ? "" : opened.error().message;
  }

  test::TemporaryFolder temporary;
  fs::path folder = temporary.path() / "a" / "b";
};

TEST_F(OpeningAFolder, ThatIsMissingCreatesItForOurEyesOnly) {
  EXPECT_EQ(refusal(folder / ""), "");
  EXPECT_EQ(fs::status(folder).permissions(), fs::perms::owner_all);
}

TEST_F(OpeningAFolder, ThatIsInUseIsRefusedByAnyNameUntilItIsFree) {
  const fs::path link = temporary.path() / "link";
  fs::create_symlink(folder, link);
  {
    const Result<DataFolder> first = DataFolder::open(folder);
    EXPECT_EQ(refusal(link),
              "Another Ninefold server is using the data folder " + link.string() + ".");
  }
  EXPECT_EQ(refusal(link), "");
}

TEST_F(OpeningAFolder, ThatIsAFileSaysSo) {
  std::ofstream(temporary.path() / "a") << "text";
  EXPECT_THAT(refusal(folder), testing::EndsWith("cannot be written: Not a directory."));
  EXPECT_THAT(refusal(temporary.path() / "a"), testing::EndsWith("Not a directory."));
}

TEST_F(OpeningAFolder, ThatIsReadOnlySaysSo) {
  if (os::current_user().is_root()) {
    GTEST_SKIP() << "Root may write anywhere.";
  }
  ASSERT_EQ(refusal(folder), "");
  fs::permissions(folder, fs::perms::owner_write, fs::perm_options::remove);
  EXPECT_THAT(refusal(folder), testing::EndsWith("cannot be written: Permission denied."));
  fs::permissions(folder, fs::perms::owner_all);
}

TEST_F(OpeningAFolder, OfANewerVersionIsRefused) {
  fs::create_directories(folder);
  std::ofstream(folder / "ninefold-folder") << "ninefold data folder, version 10\n";
  EXPECT_THAT(refusal(folder), testing::HasSubstr("newer Ninefold"));
}

TEST_F(OpeningAFolder, WhoseVersionWasWrittenHalfwayCompletesIt) {
  fs::create_directories(folder);
  std::ofstream(folder / "ninefold-folder") << "ninefold da";
  EXPECT_EQ(refusal(folder), "");
  std::string line;
  std::getline(std::ifstream(folder / "ninefold-folder"), line);
  EXPECT_EQ(line, "ninefold data folder, version 1");
}

}  // namespace
}  // namespace ninefold::store

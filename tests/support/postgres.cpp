#include "tests/support/postgres.hpp"

#include "server/store/embedded/cluster.hpp"
#include "server/store/sql/connection.hpp"
#include "tests/support/temporary_folder.hpp"

namespace ninefold::test {
namespace {

class SharedCluster {
public:
  SharedCluster() {
    // No test of these databases cuts the power.
    owner_.run_alone("ALTER SYSTEM SET fsync = off");
    owner_.run_alone("SELECT pg_reload_conf()");
  }

  std::string add_database(const std::string& options) {
    const std::string name = "test_" + std::to_string(++databases_);
    owner_.run_alone("CREATE DATABASE " + name + " TEMPLATE template0 " + options);
    // Of two values for one key, the later counts.
    return cluster_.connection_string() + " dbname=" + name;
  }

private:
  TemporaryFolder temporary_;
  store::DataFolder folder_ = or_throw(store::DataFolder::open(temporary_.path()));
  store::EmbeddedCluster cluster_ = or_throw(store::EmbeddedCluster::start(folder_));
  store::Connection owner_{cluster_.connection_string(), std::chrono::minutes(1)};
  int databases_ = 0;
};

}  // namespace

std::string empty_database(const std::string& options) {
  static SharedCluster cluster;
  return cluster.add_database(options);
}

}  // namespace ninefold::test

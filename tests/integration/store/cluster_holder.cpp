// Holds the cluster of a data folder as a server does, for tests that end it from outside. Once it
// is up, it sends its own process group what Ctrl+C would, and prints the secret "note".

#include <csignal>
#include <iostream>

#include <unistd.h>

#include "server/store/embedded/cluster.hpp"
#include "server/store/secrets.hpp"
#include "tests/support/postgres.hpp"

int main(int argc, char** argv) try {
  using namespace ninefold;
  if (argc != 2 || ::setpgid(0, 0) != 0) {
    return 2;
  }
  // None of these may reach PostgreSQL or get in the way of running it.
  std::signal(SIGINT, SIG_IGN);
  std::signal(SIGCHLD, SIG_IGN);

  const auto folder = test::or_throw(store::DataFolder::open(argv[1]));
  const auto cluster = test::or_throw(store::EmbeddedCluster::start(folder));
  ::kill(-::getpid(), SIGINT);
  auto database = test::or_throw(store::Database::open(cluster.connection_string()));
  std::cout << store::get_or_insert_secret(database, "note", "held") << '\n' << std::flush;
  std::cin.get();
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 1;
}

#include "tests/support/proxy.hpp"

namespace ninefold::test {

Proxy::Proxy(proto::Invite server)
    : invite_(std::move(server)),
      process_({"/usr/bin/python3", "-B", std::string(NINEFOLD_SOURCE) + "/tests/support/proxy.py",
                std::to_string(invite_.address.port)}) {
  invite_.address.port = static_cast<std::uint16_t>(std::stoi(process_.read_line()));
}

void Proxy::order(const std::string& word) {
  process_.write_line(word);
  process_.read_line();
}

}  // namespace ninefold::test

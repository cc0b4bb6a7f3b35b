#include "server/store/sql/connection_string.hpp"

#include <iomanip>
#include <map>
#include <memory>
#include <sstream>
#include <string_view>

#include <libpq-fe.h>

namespace ninefold::store {
namespace {

// With an @ or a / in a URL's password, libpq takes a piece of that for the host, the port or the
// database, and names it in its errors.
bool has_stray_at_sign(std::string_view given) {
  if (!given.starts_with("postgresql://") && !given.starts_with("postgres://")) {
    return false;
  }
  given.remove_prefix(given.find("//") + 2);
  const std::size_t end_of_login = given.find_first_of("@/");
  if (end_of_login == std::string_view::npos) {
    return false;
  }
  given.remove_prefix(end_of_login + 1);
  return given.substr(0, given.find('?')).find('@') != std::string_view::npos;
}

}  // namespace

Result<std::string> complete_connection_string(const std::string& given) {
  const std::unique_ptr<PQconninfoOption, decltype(&PQconninfoFree)> parsed(
      PQconninfoParse(given.c_str(), nullptr), &PQconninfoFree);
  if (!parsed || has_stray_at_sign(given)) {
    return Error{Error::Code::invalid,
                 "The database's address is not of the form postgresql://USER:PASSWORD@HOST/NAME, "
                 "in which a password's @, / and % are written %40, %2F and %25."};
  }

  // A server that vanishes without closing the connection is noticed within 15 s.
  std::map<std::string, std::string> settings{
      {"connect_timeout", "3"},      {"keepalives_idle", "5"},
      {"keepalives_interval", "5"},  {"keepalives_count", "2"},
      {"tcp_user_timeout", "15000"}, {"fallback_application_name", "ninefold-server"}};
  for (const PQconninfoOption* option = parsed.get(); option->keyword; ++option) {
    if (option->val) {
      settings[option->keyword] = option->val;
    }
  }
  settings["client_encoding"] = "UTF8";

  std::ostringstream complete;
  for (const auto& [key, value] : settings) {
    complete << key << '=' << std::quoted(value, '\'') << ' ';
  }
  return complete.str();
}

}  // namespace ninefold::store

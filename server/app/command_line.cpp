#include "server/app/command_line.hpp"

#include <array>

#include <CLI/CLI.hpp>
#include <unicode/uchar.h>
#include <unicode/ustring.h>

#include "engine/version.hpp"

namespace ninefold::app {
namespace {

constexpr int max_server_name_length = 64;

constexpr const char* examples = R"(Examples:
  ninefold-server serve
      Serve this network, and print the invite to send to friends.
  ninefold-server serve --public sudoku.example.org:9819 --name "Friday club"
      Serve friends elsewhere, through a port that the router forwards.
  ninefold-server serve --listen 127.0.0.1:0 --data /tmp/trial
      Try it out on this machine alone, on any free port.
  ninefold-server serve --database postgresql://ninefold@db.example.org/ninefold
      Keep everything in a PostgreSQL that you run.

Exit status: 0 after SIGTERM or SIGINT, 1 when it cannot serve, 2 for wrong usage.)";

template <class T>
T checked(const char* option, Result<T> result) {
  if (!result) {
    throw CLI::ValidationError(option, result.error().message);
  }
  return *std::move(result);
}

Result<std::string> not_empty(const std::string& text) {
  if (text.empty()) {
    return Error{Error::Code::invalid, "The value is empty."};
  }
  return text;
}

Result<proto::Address> public_address(const std::string& text) {
  auto address = proto::Address::parse(text);
  if (!address) {
    return address;
  }
  if (address->host == "0.0.0.0" || address->host == "::") {
    return Error{Error::Code::invalid, "Give an address that players can connect to."};
  }
  if (text == address->host || text.ends_with(']')) {
    address->port = 0;
  }
  return address;
}

/// Clients cannot parse a Welcome whose name is not UTF-8.
Result<std::string> server_name(const std::string& text) {
  std::array<UChar, 2 * max_server_name_length> units{};
  std::int32_t length = 0;
  UErrorCode status = U_ZERO_ERROR;
  u_strFromUTF8(units.data(), units.size(), &length, text.c_str(), -1, &status);
  if (status > U_ZERO_ERROR || length == 0 ||
      u_countChar32(units.data(), length) > max_server_name_length ||
      std::any_of(units.begin(), units.begin() + length,
                  [](UChar unit) { return u_charType(unit) == U_CONTROL_CHAR; })) {
    return Error{Error::Code::invalid, "A name is one line of UTF-8 text, of 1 to " +
                                           std::to_string(max_server_name_length) + " characters."};
  }
  return text;
}

void add_serve(CLI::App& program, ServeOptions& options) {
  CLI::App& serve = *program.add_subcommand("serve", "Host races, and print the invite");
  const auto add = [&serve](const char* name, const char* value, const char* help, auto& target,
                            auto read) {
    const auto assign = [name, &target, read](const std::string& text) {
      target = checked(name, read(text));
    };
    serve.add_option_function<std::string>(name, assign, help)->type_name(value);
  };
  add("--data", "DIR", "Folder for the server's own database\n(~/.local/share/ninefold/server)",
      options.data, not_empty);
  add("--listen", "HOST:PORT", "Where to listen; port 0 takes a free one\n(9819 of all addresses)",
      options.listen, proto::Address::parse);
  add("--public", "HOST:PORT", "Address to write into invites\n(this machine's, on its network)",
      options.public_address, public_address);
  add("--database", "URL", "Use this PostgreSQL, and start none", options.database, not_empty);
  add("--name", "TEXT", "What players see the server called (Ninefold)", options.name, server_name);
  serve.add_option("--trust", "Exempt an IP address from the limits by address;\nmay be repeated")
      ->type_name("ADDRESS")
      ->take_all()
      ->each([&options](const std::string& address) {
        if (const Result<> trusted = options.origins.trust(address); !trusted) {
          throw CLI::ValidationError(trusted.error().message);
        }
      });
}

}  // namespace

Command read_command_line(int argc, const char* const* argv) {
  CLI::App program("The server for Ninefold's Sudoku races.", "ninefold-server");
  program.set_version_flag("--version", "ninefold-server " + std::string(version()));
  program.footer(examples);
  program.require_subcommand(0, 1);
  ServeOptions options;
  add_serve(program, options);
  program.allow_extras();
  try {
    program.parse(argc, argv);
    if (const std::vector<std::string> extras = program.remaining(); !extras.empty()) {
      throw CLI::ValidationError('"' + extras.front() + "\" is no command. Begin with serve.");
    }
    if (program.get_subcommands().empty()) {
      throw CLI::RequiredError("A command, such as serve,");
    }
  } catch (const CLI::ParseError& error) {
    return program.exit(error) == 0 ? ExitCode::done : ExitCode::wrong_usage;
  }
  return options;
}

}  // namespace ninefold::app

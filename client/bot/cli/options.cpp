#include "client/bot/cli/options.hpp"

#include <map>

#include <CLI/CLI.hpp>

#include "client/bot/cli/text.hpp"
#include "engine/version.hpp"

namespace ninefold::bot {
namespace {

constexpr const char* race_examples = R"(
  ninefold-bot race "$INVITE" --players 4 --pace 0.25
      Watch four bots race in a new room.
  ninefold-bot race "$INVITE/K7MQ2" --players 1 --strength sharp --races 3
      Send one opponent to the room K7MQ2, for three races.)";
constexpr const char* leaderboard_examples = R"(
  ninefold-bot leaderboard "$INVITE" --all
      List the ratings of people and bots.)";
constexpr const char* load_examples = R"(
  ninefold-bot load "$INVITE" --connections 1000 --seconds 20
      Time verdicts on a server of yours that was started with --trust.)";
constexpr const char* exit_codes =
    "\n\nExit status: 0 when done, 1 when refused or cut off, 2 for wrong usage.";

constexpr int most_racers = 16;
constexpr double longest_seconds = 86'400;
// In a new room the bots have only each other to race, and nobody wants to wait for that.
constexpr Seconds pace_among_bots{1};

CLI::Validator seconds_from(double least) {
  const auto check = [least](const std::string& text) -> std::string {
    double value = 0;
    const bool fits =
        CLI::detail::lexical_cast(text, value) && value >= least && value <= longest_seconds;
    return fits ? "" : "give seconds, from " + CLI::detail::to_string(least) + " up to a day";
  };
  return {check, ""};
}

CLI::Validator text_in_utf8() {
  return {[](const std::string& text) -> std::string { return is_utf8(text) ? "" : "not UTF-8"; },
          ""};
}

template <class Target>
CLI::Option* add_seconds(CLI::App& command, const char* flag, Target& target, double least,
                         const char* help) {
  const auto assign = [&target](double seconds) { target = Seconds(seconds); };
  return command.add_option_function<double>(flag, assign, help)
      ->type_name("SECONDS")
      ->check(seconds_from(least));
}

template <class Value>
CLI::Option* add_choice(CLI::App& command, const char* flag, Value& target,
                        const std::vector<std::pair<std::string, Value>>& choices,
                        const char* help) {
  const std::map<std::string, Value> values(choices.begin(), choices.end());
  const auto assign = [&target, values](const std::string& word) { target = values.at(word); };
  return command.add_option_function<std::string>(flag, assign, help)
      ->check(CLI::IsMember(choices));
}

CLI::App& add_command(CLI::App& program, const char* name, const char* help, const char* examples,
                      std::string& invite, bool& json) {
  CLI::App& command = *program.add_subcommand(name, help);
  command.footer(std::string("Examples:") + examples + exit_codes);
  command.add_option("INVITE", invite, "The ninefold://join/ link that the server printed")
      ->required();
  command.add_flag("--json", json, "Print one JSON object a line");
  return command;
}

CLI::App& add_race(CLI::App& program, RaceOptions& options, std::string& invite) {
  CLI::App& race = add_command(program, "race", "Race bots in a new room, or in the invite's room",
                               race_examples, invite, options.json);
  race.add_option("--players", options.players, "How many bots (2)")
      ->check(CLI::Range(1, most_racers));
  race.add_option("--races", options.races, "How many races (1)")->check(CLI::Range(1, 1'000'000));
  std::vector<std::pair<std::string, Level>> levels;
  levels.reserve(all_levels.size());
  for (const Level level : all_levels) {
    levels.emplace_back(name(level), level);
  }
  add_choice(race, "--level", options.level, levels, "The level of a new room (medium)");
  CLI::Option* const pace =
      add_seconds(race, "--pace", options.style.pace, 0,
                  "Mean time between one bot's moves; 0 for no wait (1 in a new room)");
  add_choice(race, "--strength", options.style.strength,
             {{"gentle", wire::BOT_STRENGTH_GENTLE},
              {"steady", wire::BOT_STRENGTH_STEADY},
              {"sharp", wire::BOT_STRENGTH_SHARP},
              {"fierce", wire::BOT_STRENGTH_FIERCE}},
             "Play at a person's pace (steady in the invite's room)")
      ->excludes(pace);
  race.add_option("--name", options.prefix, "The accounts are PREFIX1, PREFIX2 and so on (bot)")
      ->type_name("PREFIX")
      ->check(text_in_utf8());
  race.add_option("--password", options.password,
                  "The accounts' password (a random one, kept for each server)")
      ->check(text_in_utf8());
  return race;
}

CLI::App& add_load(CLI::App& program, LoadOptions& options, std::string& invite) {
  CLI::App& load = add_command(program, "load", "Race many guest bots, and time their verdicts",
                               load_examples, invite, options.json);
  load.add_option("--connections", options.connections, "How many bots, in rooms of four")
      ->required()
      ->check(CLI::Range(2, 1'000'000));
  add_seconds(load, "--seconds", options.length, 0.001, "How long to measure, once all are racing")
      ->required();
  add_seconds(load, "--pace", options.pace, 0, "Mean time between one bot's moves (2)");
  return load;
}

}  // namespace

Result<Command> read_command_line(int argc, const char* const* argv) {
  CLI::App program("Bots for Ninefold's Sudoku races.", "ninefold-bot");
  program.set_version_flag("--version", "ninefold-bot " + std::string(version()));
  program.footer(std::string("Examples:") + race_examples + leaderboard_examples + load_examples +
                 exit_codes);
  program.require_subcommand(0, 1);

  std::string link;
  RaceOptions race;
  LeaderboardOptions board;
  LoadOptions load;
  const CLI::App& race_command = add_race(program, race, link);
  add_command(program, "leaderboard", "Print the whole board of ratings", leaderboard_examples,
              link, board.json)
      .add_flag("--all", board.all, "Include bots");
  const CLI::App& load_command = add_load(program, load, link);
  try {
    program.parse(argc, argv);
    if (program.get_subcommands().empty()) {
      throw CLI::RequiredError("One of race, leaderboard and load");
    }
  } catch (const CLI::ParseError& error) {
    return Command(program.exit(error) == 0 ? ExitCode::done : ExitCode::wrong_usage);
  }

  const auto invite = proto::Invite::parse(link);
  if (!invite) {
    return invite.error();
  }
  race.invite = board.invite = load.invite = *invite;
  if (!race.style.pace && invite->room.empty() && race_command.count("--strength") == 0) {
    race.style.pace = pace_among_bots;
  }
  if (race_command.parsed()) {
    return Command(race);
  }
  return load_command.parsed() ? Command(load) : Command(board);
}

}  // namespace ninefold::bot

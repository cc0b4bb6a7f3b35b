#include "client/core/saves/save_format.hpp"

#include <charconv>
#include <stdexcept>

#include <boost/crc.hpp>
#include <fmt/core.h>

#include "client/core/saves/packed_marks.hpp"
#include "proto/game_id.hpp"
#include "proto/limits.hpp"
#include "proto/puzzle_messages.hpp"
#include "proto/saved_game.pb.h"

namespace ninefold::client {
namespace {

using SavedSteps = google::protobuf::RepeatedPtrField<wire::SavedGame::Step>;

constexpr std::string_view save_magic = "ninefold-save ";
constexpr unsigned save_version = 1;
/// The year 3000. Anything later is damage, and would overflow a finer clock.
constexpr std::uint64_t longest_saved_time = 32'503'680'000'000;

std::string save_heading(std::string_view body) {
  boost::crc_32_type crc;
  crc.process_bytes(body.data(), body.size());
  return fmt::format("{}{} {:08x}\n", save_magic, save_version, crc.checksum());
}

void write_steps(const std::vector<Action>& actions, SavedSteps& steps) {
  for (const Action& action : actions) {
    wire::SavedGame::Step& step = *steps.Add();
    for (const Change& change : action) {
      step.mutable_cells()->push_back(static_cast<char>(change.cell.index()));
      step.add_before(pack(change.before));
      step.add_after(pack(change.after));
    }
  }
}

void drop_furthest_steps(wire::SavedGame& message, std::size_t room) {
  while (message.ByteSizeLong() > room && message.done_size() + message.undone_size() > 0) {
    SavedSteps& longer = message.done_size() > message.undone_size() ? *message.mutable_done()
                                                                     : *message.mutable_undone();
    longer.DeleteSubrange(0, longer.size() / 8 + 1);
  }
}

wire::SavedGame game_message(const GameState& game) {
  wire::SavedGame message;
  message.set_id(game.id);
  *message.mutable_puzzle() = proto::to_wire(game.puzzle);
  message.set_level(game.level ? std::string(name(*game.level)) : "");
  for (const Marks& marks : game.marks) {
    message.add_marks(pack(marks));
  }
  write_steps(game.history.done(), *message.mutable_done());
  write_steps(game.history.undone(), *message.mutable_undone());
  message.set_elapsed_ms(game.elapsed.count());
  message.set_automatic_candidates(game.automatic_candidates);
  message.set_assisted(game.assisted);
  message.set_finished(game.finished);
  message.set_given_up(game.given_up);
  return message;
}

void write_tether(const Tether& tether, wire::SavedGame::Tether& message) {
  message.set_pin(tether.owner.pin);
  message.set_player(tether.owner.player);
  message.set_server_name(tether.owner.server_name);
  message.set_player_name(tether.owner.player_name);
  message.set_agreed(static_cast<std::uint64_t>(tether.agreed));
  message.set_revision(tether.revision);
  message.set_offered(static_cast<std::uint64_t>(tether.offered));
}

// The readers below throw std::invalid_argument, which `decode_save` reports as damage.
void expect_of_save(bool holds, const std::string& otherwise) {
  if (!holds) {
    throw std::invalid_argument(otherwise);
  }
}

Millis saved_time(std::uint64_t milliseconds) {
  expect_of_save(milliseconds <= longest_saved_time, "a time out of range");
  return Millis(milliseconds);
}

std::vector<Action> read_steps(const SavedSteps& steps) {
  std::vector<Action> actions;
  for (const wire::SavedGame::Step& step : steps) {
    const auto count = static_cast<int>(step.cells().size());
    expect_of_save(count > 0 && step.before_size() == count && step.after_size() == count,
                   "a broken step of undo");
    Action& action = actions.emplace_back();
    for (int i = 0; i < count; ++i) {
      action.push_back({Cell(static_cast<unsigned char>(step.cells()[i])),
                        unpack_marks(step.before(i)), unpack_marks(step.after(i))});
    }
  }
  return actions;
}

GameState read_game(const wire::SavedGame& message) {
  expect_of_save(proto::is_game_id(message.id()), "no id");
  auto puzzle = proto::puzzle_from(message.puzzle());
  expect_of_save(puzzle.has_value(), "a broken puzzle");
  GameState game{.id = message.id(),
                 .puzzle = *std::move(puzzle),
                 .level = message.level() == name(Level::beyond) ? Level::beyond
                                                                 : level_named(message.level()),
                 .history = {read_steps(message.done()), read_steps(message.undone())},
                 .elapsed = saved_time(message.elapsed_ms()),
                 .automatic_candidates = message.automatic_candidates(),
                 .assisted = message.assisted(),
                 .finished = message.finished(),
                 .given_up = message.given_up()};
  for (const std::uint64_t packed : message.marks()) {
    game.marks.push_back(unpack_marks(packed));
  }
  expect_of_save(check(game).has_value(), "marks that do not fit the puzzle");
  return game;
}

Save read_save(const wire::SavedGame& message) {
  expect_of_save(message.stamp() != 0, "no stamp");
  Save save{.game = read_game(message),
            .stamp = Stamp{message.stamp()},
            .saved_at = WallTime(saved_time(message.saved_at_ms())),
            .twin = message.twin()};
  if (message.has_deleted_at_ms()) {
    save.deleted_at = WallTime(saved_time(message.deleted_at_ms()));
  }
  if (message.has_tether()) {
    const wire::SavedGame::Tether& tether = message.tether();
    save.tether = {
        .owner = {tether.pin(), tether.player(), tether.server_name(), tether.player_name()},
        .agreed = Stamp{tether.agreed()},
        .revision = tether.revision(),
        .offered = Stamp{tether.offered()}};
  }
  return save;
}

bool from_later_release(std::string_view bytes) {
  unsigned version = 0;
  if (bytes.starts_with(save_magic)) {
    std::from_chars(bytes.data() + save_magic.size(), bytes.data() + bytes.size(), version);
  }
  return version > save_version;
}

}  // namespace

std::string encode_save(const Save& save) {
  wire::SavedGame message = game_message(save.game);
  message.set_stamp(static_cast<std::uint64_t>(save.stamp));
  message.set_saved_at_ms(save.saved_at.time_since_epoch().count());
  message.set_twin(save.twin);
  if (save.deleted_at) {
    message.set_deleted_at_ms(save.deleted_at->time_since_epoch().count());
  }
  if (save.tether) {
    write_tether(*save.tether, *message.mutable_tether());
  }
  drop_furthest_steps(message, proto::max_save_size - save_heading({}).size());
  const std::string body = message.SerializeAsString();
  return save_heading(body) + body;
}

Result<Save> decode_save(std::string_view bytes) try {
  if (from_later_release(bytes)) {
    return Error{Error::Code::unsupported, "a later version"};
  }
  expect_of_save(bytes.size() <= proto::max_save_size, "too long");
  const std::string_view body = bytes.substr(bytes.find('\n') + 1);
  expect_of_save(bytes.starts_with(save_heading(body)), "a wrong checksum");
  wire::SavedGame message;
  expect_of_save(message.ParseFromArray(body.data(), static_cast<int>(body.size())), "no message");
  return read_save(message);
} catch (const std::invalid_argument& fault) {
  return Error{Error::Code::invalid, fault.what()};
}

}  // namespace ninefold::client

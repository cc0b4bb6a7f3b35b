#include "client/core/saves/race_notes.hpp"

#include <algorithm>
#include <utility>

#include <nlohmann/json.hpp>

#include "client/core/memory/hex.hpp"
#include "client/core/saves/packed_marks.hpp"

namespace ninefold::client {
namespace {

constexpr std::size_t race_sheets_kept = 4;

RaceNotes read_race_notes(const nlohmann::json& object) {
  RaceNotes notes;
  for (const nlohmann::json& stored : object.at("sheets")) {
    RaceNotes::Sheet sheet{.race = from_hex(stored.at("race").get<std::string>()).value(),
                           .seat = stored.at("seat")};
    for (const nlohmann::json& packed : stored.at("marks")) {
      sheet.marks.push_back(unpack_marks(packed));
    }
    notes.sheets.push_back(std::move(sheet));
  }
  return notes;
}

void write_race_notes(const RaceNotes& notes, nlohmann::json& object) {
  nlohmann::json& sheets = object["sheets"] = nlohmann::json::array();
  for (const RaceNotes::Sheet& sheet : notes.sheets) {
    std::vector<std::uint64_t> packed(sheet.marks.size());
    std::ranges::transform(sheet.marks, packed.begin(), pack);
    sheets.push_back({{"race", to_hex(sheet.race)}, {"seat", sheet.seat}, {"marks", packed}});
  }
}

}  // namespace

bool RaceNotes::Sheet::blank() const {
  return std::ranges::all_of(marks, [](const Marks& cell) { return cell == Marks(); });
}

RaceNotes::Sheet RaceNotes::sheet_of(std::string race, int seat, const Board& board) {
  Sheet sheet{std::move(race), seat, board.marks()};
  for (Marks& marks : sheet.marks) {
    marks.digit.reset();
  }
  return sheet;
}

const RaceNotes::Sheet* RaceNotes::find(const std::string& race, int seat) const {
  const auto found = std::ranges::find_if(
      sheets, [&](const Sheet& sheet) { return sheet.race == race && sheet.seat == seat; });
  return found == sheets.end() ? nullptr : &*found;
}

void RaceNotes::put(const Sheet& sheet) {
  std::erase_if(sheets,
                [&](const Sheet& old) { return old.race == sheet.race && old.seat == sheet.seat; });
  sheets.insert(sheets.begin(), sheet);
  sheets.resize(std::min(sheets.size(), race_sheets_kept));
}

Document<RaceNotes> race_notes_in(const std::filesystem::path& data_folder) {
  return {data_folder / "race-notes.json",
          {"ninefold-race-notes", 1, read_race_notes, write_race_notes}};
}

}  // namespace ninefold::client

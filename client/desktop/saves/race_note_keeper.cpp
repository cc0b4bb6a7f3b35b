#include "client/desktop/saves/race_note_keeper.hpp"

#include <utility>

#include "client/desktop/visit/visit.hpp"

namespace ninefold::desktop {

RaceNoteKeeper::RaceNoteKeeper(const std::filesystem::path& data_folder, Complaint complain)
    : complain_(std::move(complain)),
      notes_(
          client::race_notes_in(data_folder), [this] { put_back(); },
          [this](const QString& sentence) {
            // A banner that came back with each note would keep moving the board.
            if (!std::exchange(complained_, true)) {
              complain_(sentence);
            }
          }) {}

void RaceNoteKeeper::follow(Visit* visit) {
  if (std::exchange(visit_, visit) != visit) {
    race_put_back_.clear();
    if (visit) {
      visit->board().on_input([this] { write_down(); });
    }
  }
  put_back();
}

void RaceNoteKeeper::put_back() {
  const client::Race* race = visit_ ? visit_->session().race() : nullptr;
  if (!race || race->id() == race_put_back_ || !notes_.loaded()) {
    return;
  }
  if (const auto present = present_sheet()) {
    race_put_back_ = present->race;
    if (const auto* kept = notes_.value().find(present->race, present->seat)) {
      visit_->board().take_notes(kept->marks);
    }
  }
}

void RaceNoteKeeper::write_down() {
  auto sheet = present_sheet();
  if (!sheet) {
    return;
  }
  const client::RaceNotes::Sheet* kept = notes_.value().find(sheet->race, sheet->seat);
  if (kept ? *kept != *sheet : !sheet->blank()) {
    notes_.change([sheet = *std::move(sheet)](client::RaceNotes& notes) { notes.put(sheet); });
  }
}

std::optional<client::RaceNotes::Sheet> RaceNoteKeeper::present_sheet() const {
  const client::Race* race = visit_ ? visit_->session().race() : nullptr;
  if (race == nullptr || !race->own_seat() || visit_->board().board() == nullptr) {
    return std::nullopt;
  }
  return client::RaceNotes::sheet_of(race->id(), *race->own_seat(), *visit_->board().board());
}

}  // namespace ninefold::desktop

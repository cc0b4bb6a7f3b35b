#include "client/desktop/board/scene.hpp"

#include <algorithm>
#include <utility>

namespace ninefold::desktop {

Trim trim_of(const BoardPicture& picture, const Overlay& overlay) {
  return {.numbered = overlay.numbered, .line_weight = picture.line_weight};
}

Scene::Scene(BoardPicture picture, const Overlay& overlay, const QRect& area)
    : picture_(std::move(picture)),
      overlay_(overlay),
      geometry_(picture_.layout, area, trim_of(picture_, overlay)),
      takes_notes_(overlay.candidates.size() == picture_.cells.size()),
      involved_(overlay.cells | overlay.other_cells | overlay.faults) {
  // An argument has the board's tints to itself. The player's colours stay until it is told in
  // full.
  if (!involved_.empty() || !overlay.areas.empty()) {
    picture_.shaded = {};
    picture_.highlighted.reset();
    const CellSet all = picture_.layout.cells();
    for (const Cell cell : overlay.tokens.empty() ? involved_& all : all) {
      picture_[cell].colour = 0;
    }
  }
  for (const Cell cell : takes_notes_ ? picture_.layout.cells() : CellSet()) {
    picture_[cell].corner_notes = picture_[cell].centre_notes = {};
    picture_[cell].candidates = overlay.candidates[cell.index()];
  }
  for (const Token& token : overlay.tokens) {
    if (const auto [cell, digit] = token.candidate; picture_.layout.cells().contains(cell)) {
      CellPicture& content = picture_[cell];
      if (content.candidates.empty()) {
        content.candidates = content.corner_notes | content.centre_notes;
      }
      content.candidates.insert(digit);
      involved_.insert(cell);
    }
  }
}

std::vector<NoteSpot> Scene::spots(Cell cell) const {
  const CellPicture& content = picture_[cell];
  return takes_notes_ && involved_.contains(cell) && !content.digit
             ? roomy_spots(geometry_, cell, content.candidates)
             : note_spots(geometry_, cell, content);
}

std::optional<NoteSpot> Scene::spot_of(Candidate note) const {
  if (!picture_.layout.cells().contains(note.cell)) {
    return std::nullopt;
  }
  const std::vector<NoteSpot> all = spots(note.cell);
  const auto found = std::ranges::find(all, note.digit, &NoteSpot::digit);
  return found == all.end() ? std::nullopt : std::optional(*found);
}

}  // namespace ninefold::desktop

#include "client/desktop/learn/exercise_picture.hpp"

#include "client/desktop/hints/step_overlay.hpp"

namespace ninefold::desktop {

BoardPicture picture_of(const client::Exercise& exercise) {
  BoardPicture picture = BoardPicture::of(exercise.puzzle, exercise.position.grid());
  if (exercise.needs_candidates()) {
    for (const Cell cell : exercise.position.blanks()) {
      picture[cell].candidates = exercise.position.candidates(cell);
    }
  }
  return picture;
}

BoardPicture picture_of(const client::Attempt& attempt) {
  BoardPicture picture = picture_of(attempt.exercise());
  if (attempt.over()) {
    return picture;
  }
  picture.selection = attempt.selection().cells();
  if (const std::optional<Cell> cursor = attempt.selection().cursor()) {
    picture.highlighted = picture[*cursor].digit;
  }
  for (const auto [cell, digit] : attempt.claims().placed) {
    picture[cell] = {.digit = digit, .style = DigitStyle::pending};
  }
  return picture;
}

Overlay overlay_of(const client::Attempt& attempt) {
  const Position& position = attempt.exercise().position;
  if (attempt.over()) {
    return overlay_of(attempt.step(), position);
  }
  Overlay overlay;
  if (attempt.stage() == client::Attempt::Stage::nudged) {
    overlay = overlay_of(attempt.step(), position, client::Reveal::where);
  }
  // The board would otherwise jump when a sentence first names a cell.
  overlay.numbered = true;
  for (const Candidate struck : attempt.claims().struck) {
    overlay.tokens.push_back({struck, Role::removed});
  }
  if (const auto& judgement = attempt.judgement(); judgement && judgement->faulty()) {
    overlay.faults = {judgement->claim.cell};
    if (judgement->kind == client::Judgement::Kind::clash) {
      overlay.witnesses = {judgement->witness};
    }
  }
  return overlay;
}

}  // namespace ninefold::desktop

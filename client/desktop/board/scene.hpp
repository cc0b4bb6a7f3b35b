#pragma once

#include <optional>
#include <vector>

#include "client/desktop/board/note_spots.hpp"
#include "client/desktop/board/overlay.hpp"

namespace ninefold::desktop {

[[nodiscard]] Trim trim_of(const BoardPicture& picture, const Overlay& overlay);

/// A picture as an overlay changes it, and where its parts lie. Painting and pointing both ask it,
/// so that they agree.
class Scene {
public:
  /// `area` is in device pixels. The overlay must outlive the scene.
  Scene(BoardPicture picture, const Overlay& overlay, const QRect& area);

  [[nodiscard]] const BoardPicture& picture() const { return picture_; }
  [[nodiscard]] const Overlay& overlay() const { return overlay_; }
  [[nodiscard]] const BoardGeometry& geometry() const { return geometry_; }
  /// Whether the cells show the overlay's candidates, in place of their own.
  [[nodiscard]] bool takes_notes() const { return takes_notes_; }
  /// The cells that the overlay's argument is about.
  [[nodiscard]] const CellSet& involved() const { return involved_; }

  [[nodiscard]] std::vector<NoteSpot> spots(Cell cell) const;
  [[nodiscard]] std::optional<NoteSpot> spot_of(Candidate note) const;

private:
  BoardPicture picture_;
  const Overlay& overlay_;
  BoardGeometry geometry_;
  bool takes_notes_;
  CellSet involved_;
};

}  // namespace ninefold::desktop

#pragma once

#include <optional>

#include "client/desktop/board/lettering.hpp"
#include "client/desktop/board/scene.hpp"
#include "client/desktop/theme/theme.hpp"

class QPainter;

namespace ninefold::desktop {

/// Draws the layers of a scene's overlay and its marked cells, as the renderer calls for them
/// between its own.
class OverlayPainter {
public:
  OverlayPainter(QPainter& painter, const Scene& scene, const Theme& colours, Lettering& lettering);

  /// Nothing for a cell that keeps its own.
  [[nodiscard]] std::optional<QColor> ground_of(Cell cell) const;
  void draw_hatching();
  void draw_outlines();
  /// The rings, crosses and arrows, and the numbers of the lines.
  void draw_signs();
  /// Returns false, having drawn nothing, for a note that the overlay has no say in.
  bool draw_candidate(Cell cell, const NoteSpot& spot);

private:
  /// What an arrow starts or ends at.
  struct Anchor {
    QPointF centre;
    double radius = 0;
  };

  void draw_outline(const CellSet& cells, const QColor& colour, bool dashed);
  void draw_link(const Link& link);
  void draw_numbers();
  [[nodiscard]] Anchor anchor_of(Candidate candidate) const;
  [[nodiscard]] Anchor anchor_of(Cell cell) const;
  [[nodiscard]] double stroke() const;

  QPainter& painter_;
  const Scene& scene_;
  const Overlay& overlay_;
  const BoardGeometry& geometry_;
  const Theme& colours_;
  Lettering& lettering_;
  CellSet cells_;  ///< The board's. For a moment, an overlay may outlive a larger one.
  CellSet in_areas_;
  CellSet in_other_areas_;
};

}  // namespace ninefold::desktop

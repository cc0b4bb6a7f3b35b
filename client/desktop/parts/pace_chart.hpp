#pragma once

#include <QWidget>
#include <vector>

#include "client/desktop/visit/race_trace.hpp"

namespace ninefold::desktop {

/// The cells that each racer had filled, against the clock.
class PaceChart : public QWidget {
public:
  PaceChart();

  /// The trace must have witnessed the race.
  void present(const client::Race& race, const RaceTrace& trace);

protected:
  void paintEvent(QPaintEvent* event) override;

private:
  struct Course {
    int seat = 0;
    QString name;
    std::vector<RaceTrace::Point> points;
  };

  [[nodiscard]] QRectF plot() const;
  [[nodiscard]] QPointF spot(const RaceTrace::Point& point) const;
  /// Where a line ends: at the finish, or else at the end of the race.
  [[nodiscard]] QPointF tip(const Course& course) const;
  void draw_axis(QPainter& painter) const;
  void draw_course(QPainter& painter, const Course& course) const;
  void draw_names(QPainter& painter) const;

  std::vector<Course> courses_;  ///< The player's first, then in the order of the standings.
  int own_ = -1;
  int to_fill_ = 1;
  client::Millis length_{1};
};

}  // namespace ninefold::desktop

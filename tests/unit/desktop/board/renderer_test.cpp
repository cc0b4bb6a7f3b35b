#include "client/desktop/board/renderer.hpp"

#include <QImage>
#include <QPainter>
#include <functional>
#include <map>

#include <gmock/gmock.h>

#include "client/desktop/board/geometry.hpp"
#include "client/desktop/board/note_spots.hpp"
#include "tests/unit/desktop/board/samples.hpp"

namespace ninefold::desktop {
namespace {

using testing::Each;
using testing::SizeIs;

/// At an odd offset, which is no whole number of pixels at fractional scale factors.
QImage rendered(const BoardPicture& picture, int side, double scale = 1, int offset = 0,
                Scheme scheme = Scheme::light) {
  QImage image(QSize(side + 2 * offset, side + 2 * offset) * scale, QImage::Format_RGB32);
  image.setDevicePixelRatio(scale);
  image.fill(theme(scheme).window);
  QPainter painter(&image);
  painter.translate(offset, offset);
  draw_board(painter, QRect(0, 0, side, side), picture, theme(scheme));
  return image;
}

/// The lengths of the runs of each colour along one row of pixels.
std::map<QRgb, std::vector<int>> runs_along(const QImage& image, int y) {
  std::map<QRgb, std::vector<int>> runs;
  for (int x = 0; x < image.width(); ++x) {
    if (x == 0 || image.pixel(x, y) != image.pixel(x - 1, y)) {
      runs[image.pixel(x, y)].push_back(0);
    }
    ++runs[image.pixel(x, y)].back();
  }
  return runs;
}

int pixels_where(const QRect& area, const std::function<bool(QPoint)>& test) {
  int count = 0;
  for (int y = area.top(); y <= area.bottom(); ++y) {
    for (int x = area.left(); x <= area.right(); ++x) {
      count += test({x, y}) ? 1 : 0;
    }
  }
  return count;
}

int pixels_unlike(const QImage& image, const QRect& area, const QColor& ground) {
  return pixels_where(area, [&](QPoint point) { return image.pixel(point) != ground.rgb(); });
}

void expect_even_lines(const QImage& image, int size, int boxes) {
  const Theme& colours = theme(Scheme::light);
  auto runs = runs_along(image, image.height() / size / 2);
  const std::vector<int> thin = runs[colours.thin_line.rgb()];
  const std::vector<int> thick = runs[colours.box_line.rgb()];
  ASSERT_THAT(thin, SizeIs(size - boxes));
  ASSERT_THAT(thick, SizeIs(boxes + 1));
  EXPECT_THAT(thin, Each(thin.front()));
  EXPECT_THAT(thick, Each(thick.front()));
  EXPECT_GT(thick.front(), thin.front());
  EXPECT_THAT(runs, SizeIs(4)) << "a blurred line adds a colour to window, card, thin and thick";
}

TEST(Renderer, LinesOfAKindHaveOneWidthAtEveryScaleFactor) {
  for (const int size : all_sizes) {
    for (const double scale : {1.0, 1.25, 1.5, 2.0}) {
      for (const int side : {431, 598}) {
        SCOPED_TRACE(testing::Message() << size << " in " << side << " at " << scale);
        const Layout layout = Layout::classic(size);
        const QImage image = rendered({.layout = layout}, side, scale, 3);
        expect_even_lines(image, size, size / layout.box_width());
        expect_even_lines(image.transformed(QTransform().rotate(90)), size,
                          size / layout.box_height());
      }
    }
  }
}

TEST(Renderer, TheBoardIsSquareInAnAreaThatIsNot) {
  const QRect frame = BoardGeometry(Layout::classic(6), QRect(0, 0, 900, 400)).frame();
  EXPECT_EQ(frame.width(), frame.height());
  EXPECT_GT(frame.height(), 400 - 6);
  EXPECT_NEAR(frame.center().x(), 450, 1);
}

TEST(Renderer, AThickLineRunsExactlyBetweenCellsOfDifferentPieces) {
  for (const int size : all_sizes) {
    const Layout layout = samples::layout(size, Variant::jigsaw);
    const BoardGeometry geometry(layout, QRect(0, 0, 600, 600));
    const QImage image = rendered({.layout = layout}, 600);
    for (const Cell cell : layout.cells()) {
      for (const QPoint step : {QPoint(-1, 0), QPoint(0, -1)}) {
        const auto other = neighbour(layout, cell, step);
        const bool border = !other || layout.region_of(*other) != layout.region_of(cell);
        const QPoint middle = geometry.square(cell).topLeft() - step.transposed() * 15;
        EXPECT_EQ(image.pixel(middle) == theme(Scheme::light).box_line.rgb(), border)
            << size << " " << layout.name_of(cell);
      }
    }
  }
}

TEST(Renderer, DiagonalsCrossOnlyTheirOwnCells) {
  const Layout layout = samples::layout(9, Variant::x);
  const BoardGeometry geometry(layout, QRect(0, 0, 600, 600));
  const QImage image = rendered({.layout = layout}, 600);
  for (const Cell cell : layout.cells()) {
    const int row = layout.row_of(cell);
    const bool diagonal = row == layout.column_of(cell) || row == 8 - layout.column_of(cell);
    EXPECT_EQ(pixels_unlike(image, geometry.interior(cell), theme(Scheme::light).card) > 0,
              diagonal)
        << layout.name_of(cell);
  }
}

void expect_notes_clear_of_cages(const Layout& layout, int side, Scheme scheme, DigitSet centre) {
  BoardPicture picture{.layout = layout};
  const QImage bare = rendered(picture, side, 1, 0, scheme);
  for (CellPicture& cell : picture.cells) {
    cell = {.corner_notes = layout.digits(), .centre_notes = centre};
  }
  picture.highlighted = Digit(1);
  const QImage noted = rendered(picture, side, 1, 0, scheme);

  const BoardGeometry geometry(layout, bare.rect());
  for (const Cage& cage : layout.cages()) {
    const QRect square = geometry.square(cage.cells.front());
    const auto is_note = [&](QPoint point) { return bare.pixel(point) != noted.pixel(point); };
    const auto collides = [&](QPoint point) {
      return is_note(point) && bare.pixel(point) != theme(scheme).card.rgb();
    };
    ASSERT_GT(pixels_where(square, is_note), 0);
    ASSERT_EQ(pixels_where(square, collides), 0) << layout.name_of(cage.cells.front());
    ASSERT_EQ(pixels_where(geometry.sum_area(cage.cells.front()), is_note), 0);
  }
}

TEST(Renderer, NotesNeverTouchACagesSumOrDashes) {
  for (const int size : all_sizes) {
    for (const int side : {472, 604}) {
      SCOPED_TRACE(testing::Message() << size << " in " << side);
      const Layout layout = samples::layout(size, Variant::killer);
      expect_notes_clear_of_cages(layout, side, Scheme::light, {});
      expect_notes_clear_of_cages(layout, side, Scheme::dark, {Digit(1), Digit(3)});
    }
  }
}

TEST(Renderer, SumsStandOutInBothThemes) {
  for (const Scheme scheme : {Scheme::light, Scheme::dark}) {
    for (const int size : all_sizes) {
      const Layout layout = samples::layout(size, Variant::killer);
      const QImage image = rendered({.layout = layout}, 604, 1, 0, scheme);
      const BoardGeometry geometry(layout, image.rect());
      const auto strong = [&](QPoint point) {
        // Stronger than the dashes, which pass through the same corner.
        return std::abs(qGray(image.pixel(point)) - qGray(theme(scheme).card.rgb())) > 150;
      };
      for (const Cage& cage : layout.cages()) {
        ASSERT_GE(pixels_where(geometry.sum_area(cage.cells.front()), strong), 5)
            << size << " " << layout.name_of(cage.cells.front());
      }
    }
  }
}

TEST(Renderer, EachStyleOfDigitHasAShapeOfItsOwn) {
  Theme one_ink = theme(Scheme::light);
  one_ink.accent = one_ink.wrong = one_ink.text;
  one_ink.wrong_ground = one_ink.card;
  const auto ink_of = [&](const CellPicture& content) {
    BoardPicture picture;
    picture[Cell(40)] = content;
    QImage image(600, 600, QImage::Format_RGB32);
    QPainter painter(&image);
    draw_board(painter, image.rect(), picture, one_ink);
    const QRect cell = BoardGeometry(picture.layout, image.rect()).interior(Cell(40));
    return pixels_unlike(image, cell, one_ink.card);
  };
  const int entered = ink_of({.digit = Digit(5)});
  EXPECT_GT(ink_of({.digit = Digit(5), .style = DigitStyle::given}), entered + 50);
  EXPECT_GT(ink_of({.digit = Digit(5), .style = DigitStyle::rejected}), entered + 50);
  EXPECT_GT(ink_of({.digit = Digit(5), .style = DigitStyle::pending}), entered + 10);
  EXPECT_GT(ink_of({.digit = Digit(5), .clashes = true}), entered + 20);
}

TEST(Renderer, TheHighlightedDigitIsMarkedInCellsAndInNotes) {
  BoardPicture picture{.highlighted = Digit(4)};
  picture[Cell(0)].digit = Digit(4);
  picture[Cell(1)].digit = Digit(5);
  picture[Cell(2)].corner_notes = {Digit(4)};
  picture[Cell(3)].corner_notes = {Digit(5)};
  const QImage image = rendered(picture, 600);
  const auto has = [&](int cell, const QColor& colour) {
    const QRect area = BoardGeometry(picture.layout, image.rect()).interior(Cell(cell));
    return pixels_where(area, [&](QPoint point) { return image.pixel(point) == colour.rgb(); }) >
           20;
  };
  const Theme& colours = theme(Scheme::light);
  EXPECT_TRUE(has(0, colours.same_digit));
  EXPECT_FALSE(has(1, colours.same_digit));
  EXPECT_TRUE(has(2, colours.selection));
  EXPECT_FALSE(has(3, colours.selection));
}

void expect_apart(const std::vector<NoteSpot>& spots, const QRectF& area) {
  const QMarginsF rounding(0.01, 0.01, 0.01, 0.01);
  for (const NoteSpot& spot : spots) {
    ASSERT_TRUE(area.contains(spot.area - rounding));
    const auto overlaps = [&](const NoteSpot& other) {
      return other.area.intersects(spot.area - rounding);
    };
    ASSERT_EQ(std::ranges::count_if(spots, overlaps), 1);
  }
}

TEST(NoteSpots, AnyNumberOfNotesOfBothKindsFitsWithoutOverlap) {
  for (const int size : all_sizes) {
    for (const Variant variant : {Variant::classic, Variant::killer}) {
      const BoardGeometry geometry(samples::layout(size, variant), QRect(0, 0, 604, 604));
      for (int corner = 0; corner <= size; ++corner) {
        for (int centre = 0; centre <= size; ++centre) {
          SCOPED_TRACE(testing::Message() << size << ": " << corner << " and " << centre);
          const auto spots = note_spots(
              geometry, Cell(0),
              {.corner_notes = DigitSet::up_to(corner), .centre_notes = DigitSet::up_to(centre)});
          ASSERT_THAT(spots, SizeIs(corner + centre));
          expect_apart(spots, geometry.note_area(Cell(0)));
        }
      }
    }
  }
}

TEST(NoteSpots, ACornerNoteStaysPutWhenOthersComeAndGo) {
  const BoardGeometry geometry(Layout::classic(), QRect(0, 0, 604, 604));
  const auto alone = note_spots(geometry, Cell(0), {.corner_notes = {Digit(9)}});
  const auto crowded = note_spots(geometry, Cell(0), {.corner_notes = DigitSet::up_to(9)});
  EXPECT_EQ(alone.back().area, crowded.back().area);
}

}  // namespace
}  // namespace ninefold::desktop

#include "client/desktop/board/picture.hpp"

namespace ninefold::desktop {

BoardPicture BoardPicture::of(const Puzzle& puzzle, const Grid& entries, DigitStyle style) {
  BoardPicture picture{.layout = puzzle.layout};
  for (const Cell cell : entries.filled()) {
    picture[cell] = {.digit = entries[cell], .style = style};
  }
  for (const Cell cell : puzzle.givens.filled()) {
    picture[cell] = {.digit = puzzle.givens[cell], .style = DigitStyle::given};
  }
  return picture;
}

}  // namespace ninefold::desktop

#include "client/desktop/game/game_picture.hpp"

#include "client/desktop/board/picture_of_board.hpp"

namespace ninefold::desktop {

BoardPicture playing_picture(const client::Game& game, ShownMistakes shown) {
  BoardPicture picture = picture_of(game.board());
  if (shown == ShownMistakes::never) {
    for (CellPicture& cell : picture.cells) {
      cell.clashes = false;
    }
  } else if (shown == ShownMistakes::solution) {
    for (const Cell cell : game.wrong()) {
      picture[cell].style = DigitStyle::rejected;
    }
  }
  return picture;
}

BoardPicture solution_picture(const client::Game& game) {
  const client::Board& board = game.board();
  const Grid& solution = game.analysis()->solution;
  BoardPicture picture = BoardPicture::of(board.puzzle(), solution);
  for (const Cell cell : board.layout().cells()) {
    if (board.at(cell).digit != solution[cell]) {
      picture[cell].style = DigitStyle::revealed;
    }
  }
  picture.marked = game.wrong();
  return picture;
}

}  // namespace ninefold::desktop

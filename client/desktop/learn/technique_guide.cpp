#include "client/desktop/language/text.hpp"
#include "client/desktop/learn/lesson_text.hpp"

namespace ninefold::desktop {

QString technique_guide(Technique technique) {
  switch (technique) {
    case Technique::hidden_single:
      return Text::tr(
          "Pick a digit and a box. Each copy of that digit elsewhere shuts it out of a whole row "
          "and column. If only one cell of the box stays open, the digit goes there. The same "
          "works for a row or a column. Start with the digits that are most common on the board.");
    case Technique::cage_remainder:
      return Text::tr(
          "When a cage has one empty cell left, take the digits that it already has from its sum. "
          "What remains goes in that cell.");
    case Technique::naked_single:
      return Text::tr(
          "Pick a cell, and cross off every digit in its row, column and box. The digits that "
          "remain are its candidates, which you can note small in the cell. A cell with only one "
          "candidate "
          "must take it.");
    case Technique::cage_combination:
      return Text::tr(
          "List the sets of digits that make the sum, and strike out every candidate that is in "
          "none of them. Two cells make 3 only as 1+2, and 17 only as 8+9. Three cells make 7 only "
          "as 1+2+4. Very small and very large sums tell you the most.");
    case Technique::innies_outies:
      return Text::tr(
          "Add up the cages that lie wholly inside some houses: the cells left inside, the innies, "
          "make up the rest of the total. Or add up all the cages that reach into them: the excess "
          "belongs to the cells that stick out, the outies. One such cell gives a digit, and two "
          "give a sum that rules candidates out.");
    case Technique::pointing:
      return Text::tr(
          "Look within a box. If all the places for a digit lie in one row or column, they point "
          "along it: strike the digit from the rest of that line, outside the box.");
    case Technique::cage_pointing:
      return Text::tr(
          "Sometimes every way to make a sum uses the same digit: three cells make 8 as 1+2+5 or "
          "1+3+4, always with a 1. That digit is somewhere in the cage, so strike it from each "
          "cell that sees all its places there.");
    case Technique::claiming:
      return Text::tr(
          "Look along a row or column. If all the places for a digit lie in one box, the line "
          "claims it: strike the digit from the rest of that box.");
    case Technique::cage_permutation:
      return Text::tr(
          "A digit may suit the sum and still not suit its cell. Try it there, and ask whether the "
          "other cells have the candidates to complete the sum. If two cells make 10 and one of "
          "them has lost its 3, the other cannot be 7.");
    case Technique::naked_pair:
      return Text::tr(
          "Find two cells in one house with the same two candidates, and no others. Strike both "
          "digits from the other cells of that house.");
    case Technique::law_of_leftovers:
      return Text::tr(
          "Lay a ruler between two rows or columns, and find the pieces that it cuts. The cells "
          "that stick out match the cells that reach in. A digit that one group cannot hold can go "
          "from the other, and a digit that one group has must be somewhere in the other.");
    case Technique::hidden_pair:
      return Text::tr(
          "Count the places for each digit in a house. If two digits have the same two places and "
          "no others, strike every other candidate from those two cells.");
    case Technique::naked_triple:
      return Text::tr(
          "Find three cells in one house with only three digits between them. No cell needs all "
          "three: 1·2, 2·3 and 1·3 make a triple. Strike those digits from the other cells of the "
          "house.");
    case Technique::hidden_triple:
      return Text::tr(
          "Find three digits that are confined to the same three cells of a house. Look among the "
          "digits with two or three places, since each may be missing from one of the cells. "
          "Strike every other candidate from those cells.");
    case Technique::naked_quad:
      return Text::tr(
          "Find four cells in one house with only four digits between them, and strike those "
          "digits from its other cells. Look in houses that are still mostly empty, and begin with "
          "the cells that have the fewest candidates.");
    case Technique::hidden_quad:
      return Text::tr(
          "Find four digits that are confined to the same four cells of a house, and strike every "
          "other candidate from those cells. It is rare: unless the house is wholly empty, a naked "
          "subset in its other cells does the same work.");
    case Technique::x_wing:
      return Text::tr(
          "Find two rows in which a digit has two places each, in the same two columns. The four "
          "cells form a rectangle, and the digit takes two opposite corners. Strike it from the "
          "rest of both columns.");
    case Technique::swordfish:
      return Text::tr(
          "Find three rows in which all of a digit’s places lie in the same three columns. A row "
          "may have only two of the three. Strike the digit from the rest of those columns.");
    case Technique::hidden_cage:
      return Text::tr(
          "When three or four cells are left over, treat them as a cage that nobody drew. Work out "
          "their sum, and strike out each candidate that cannot be part of it. Take care: cells "
          "that do not see each other may hold the same digit.");
    case Technique::skyscraper:
      return Text::tr(
          "Find two rows in which a digit has two places each, with one place of each in the same "
          "column. That column can hold the digit only once, so at least one of the other two "
          "places, the roofs, has it. Strike it from the cells that see both roofs. It also works "
          "on its side.");
    case Technique::two_string_kite:
      return Text::tr(
          "Find a row and a column in which a digit has two places each, with one end of each in "
          "the same box. The box can hold the digit only once, so at least one of the far ends has "
          "it. Strike it from the cell that sees both far ends.");
    case Technique::xy_wing:
      return Text::tr(
          "Find a cell with the candidates X and Y: the pivot. It must see one cell with just X "
          "and Z, and another with just Y and Z: the pincers. Whichever digit the pivot takes, one "
          "pincer becomes Z. Strike Z from the cells that see both pincers.");
    case Technique::finned_x_wing:
      return Text::tr(
          "Find two rows that would make an X-wing, but for extra places in the box of one corner. "
          "Strike the digit from that corner’s column, within that box and outside the two rows.");
    case Technique::empty_rectangle:
      return Text::tr(
          "Find a box in which a digit’s places all lie on one row and one column. Then find a "
          "strong link outside it, with one end on that row. If that end is true, the box has the "
          "digit in its column. If not, the far end is true. Strike the digit from the cell of "
          "that column that sees the far end.");
    case Technique::xyz_wing:
      return Text::tr(
          "This is an XY-wing whose pivot has Z as a third candidate. Now Z is in one of the "
          "pincers or in the pivot itself, so strike it only from the cells that see all three.");
    case Technique::unique_rectangle:
      return Text::tr(
          "Four empty cells in two rows, two columns and two boxes cannot all end up with the same "
          "two digits. If three corners have just those two, strike both from the fourth. If two "
          "corners have other candidates, one of those others must be true: see what that rules "
          "out.");
    case Technique::jellyfish:
      return Text::tr(
          "Find four rows in which all of a digit’s places lie in the same four columns, and "
          "strike it from the rest of those columns. Look for a digit that has hardly been placed "
          "yet.");
    case Technique::finned_swordfish:
      return Text::tr(
          "Find three rows that would make a swordfish, but for extra places in one box. Strike "
          "the digit from the fish’s columns, within that box and outside the three rows.");
    case Technique::simple_colouring:
      return Text::tr(
          "Follow the web of one digit, and give its cells two colours by turns. One colour is "
          "true throughout. If two cells of one colour see each other, strike the digit from all "
          "of that colour. A cell outside the web that sees both colours loses the digit too.");
    case Technique::w_wing:
      return Text::tr(
          "Find two cells with the same two candidates, X and Y. Then find a house with just two "
          "places for X, each in sight of one of those cells. The cells cannot both be X, as that "
          "house would have no X left, so at least one is Y. Strike Y from the cells that see "
          "both.");
    case Technique::bug_plus_one:
      return Text::tr(
          "Late in a puzzle, every empty cell may have two candidates, but for one cell with "
          "three. With two everywhere, the puzzle could not have exactly one solution. So that "
          "cell takes the odd digit out: the one that has three places in its row, column and "
          "box.");
    case Technique::finned_jellyfish:
      return Text::tr(
          "Find four rows that would make a jellyfish, but for extra places in one box. Strike the "
          "digit from the fish’s columns, within that box and outside the four rows.");
    case Technique::als_xz:
      return Text::tr(
          "Find two such sets that share a digit X, whose places in one set all see its places in "
          "the other. Only one set can have X, so the other is locked. If they also share a digit "
          "Z, one of them holds it. Strike Z from the cells that see all its places in both sets.");
    case Technique::x_chain:
      return Text::tr(
          "Keep to one digit. The strong links are houses in which it has two places, and the weak "
          "links join places that see each other. Strike the digit from the cells that see both "
          "ends.");
    case Technique::xy_chain:
      return Text::tr(
          "Go only through cells with two candidates. If the first is not Z, it is its other "
          "digit, which forces the next cell, and so on. If the last cell is forced to Z, one end "
          "or the other is Z. Strike Z from the cells that see both ends.");
    case Technique::alternating_inference_chain:
      return Text::tr(
          "Mix both kinds of strong link: two places in a house, and two candidates in a cell. The "
          "ends may even be different digits. If they are, and their cells see each other, neither "
          "cell can hold the digit of the other end.");
    case Technique::forcing_chain:
      return Text::tr(
          "Suppose that a candidate is true, and follow the singles that it forces. If a cell runs "
          "out of candidates, or a house has no place left for a digit, strike the supposed "
          "candidate out. Cells with two candidates are the best to try.");
  }
  return {};
}

}  // namespace ninefold::desktop

#include "client/desktop/learn/lesson_text.hpp"

#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {

using client::Lesson;

QString rules_text(Variant variant) {
  switch (variant) {
    case Variant::classic:
      return Text::tr(
          "Fill the grid so that every row, every column and every thick-lined box holds each "
          "digit from 1 to 9 exactly once. The bold digits are given, and never change.\n\n"
          "Rows, columns and boxes are called houses, and cells that share a house are said to see "
          "each other. A proper puzzle has one solution, which reasoning alone will find: there is "
          "nothing to add up, and no need to guess.\n\n"
          "The lessons count rows from the top, columns from the left, and boxes in reading "
          "order.");
    case Variant::x:
      return Text::tr(
          "The classic rules hold, with two more houses: each of the two long diagonals also holds "
          "every digit exactly once.\n\n"
          "A cell on a diagonal sees more cells than the others do, and the centre lies on both. "
          "So an X puzzle gets by with fewer givens. When you are stuck, look along the "
          "diagonals.");
    case Variant::jigsaw:
      return Text::tr(
          "Rows and columns work as ever, but the boxes give way to pieces of any shape. Each "
          "thick-lined piece holds every digit exactly once.\n\n"
          "A piece can reach far across the grid, so follow its outline before you place a digit. "
          "Whatever a lesson says of boxes is true of pieces too.");
    case Variant::killer:
      return Text::tr(
          "The classic rules hold, and the grid is also divided into cages, drawn in dashes. The "
          "digits of a cage add up to the small number in its corner, and no digit appears twice "
          "in one cage.\n\n"
          "The sums take the place of givens, and a hard Killer has no givens at all. Begin with "
          "the smallest and the largest sums, which can be made in the fewest ways.");
  }
  return {};
}

QString lesson_title(Lesson lesson) {
  switch (lesson) {
    case Lesson::singles: return Text::tr("Singles");
    case Lesson::locked_candidates: return Text::tr("Locked candidates");
    case Lesson::naked_subsets: return Text::tr("Naked subsets");
    case Lesson::hidden_subsets: return Text::tr("Hidden subsets");
    case Lesson::fish: return Text::tr("Fish");
    case Lesson::single_digit_patterns: return Text::tr("Single-digit patterns");
    case Lesson::wings: return Text::tr("Wings");
    case Lesson::finned_fish: return Text::tr("Finned fish");
    case Lesson::uniqueness: return Text::tr("Uniqueness");
    case Lesson::colouring: return Text::tr("Colouring");
    case Lesson::almost_locked_sets: return Text::tr("Almost locked sets");
    case Lesson::chains: return Text::tr("Chains");
    case Lesson::forcing_chains: return Text::tr("Forcing chains");
    case Lesson::cages: return Text::tr("Cages");
    case Lesson::rule_of_45: return Text::tr("The rule of 45");
    case Lesson::leftovers: return Text::tr("Jigsaw leftovers");
  }
  return {};
}

QString lesson_idea(Lesson lesson) {
  switch (lesson) {
    case Lesson::singles:
      return Text::tr(
          "A digit can be written in for one of two reasons: it has nowhere else to go, or the "
          "cell can take nothing else. Every harder technique only clears the way for one of these "
          "two.");
    case Lesson::locked_candidates:
      return Text::tr(
          "A box and a line cross in three cells. If either of them must have its digit in that "
          "crossing, the other gets its digit there too, and so can have it nowhere else.");
    case Lesson::naked_subsets:
      return Text::tr(
          "When some cells of a house have only as many candidates between them as there are "
          "cells, they use all of those digits up. You need not know which goes where: the rest of "
          "the house cannot have them.");
    case Lesson::hidden_subsets:
      return Text::tr(
          "When some digits have only as many places in a house as there are digits, they fill "
          "those cells between them. That leaves no room there for any other candidate.");
    case Lesson::fish:
      return Text::tr(
          "Take one digit. If all its places in some rows lie in just as many columns, those rows "
          "supply the digit to each of the columns, and it can go from the rest of them. The same "
          "holds with rows and columns exchanged.");
    case Lesson::single_digit_patterns:
      return Text::tr(
          "A digit with only two places in a house forms a strong link: if it is not in one, it is "
          "in the other. Join two such either-ors, and you may find a cell that loses the digit "
          "both ways.");
    case Lesson::wings:
      return Text::tr(
          "A cell with few candidates is a fork in the road. Follow each way for a step or two. If "
          "every way puts a certain digit in one of a few cells, any cell that sees them all "
          "cannot hold it.");
    case Lesson::finned_fish:
      return Text::tr(
          "A fish is often spoilt by a stray candidate or two in one box: its fin. Either the "
          "digit is in the fin, or the fish is sound. What both cases rule out can go: the fish’s "
          "usual victims, but only those that see the whole fin.");
    case Lesson::uniqueness:
      return Text::tr(
          "A proper puzzle has exactly one solution. So it can never come down to a pattern whose "
          "digits could be swapped for a second solution, and whatever would lead to one is "
          "false.");
    case Lesson::colouring:
      return Text::tr(
          "Where a digit has only two places in a house, one is true and the other false. Such "
          "pairs often join into a web, and then a single yes or no settles all of it.");
    case Lesson::almost_locked_sets:
      return Text::tr(
          "Cells of one house with just one candidate more than there are cells are almost locked. "
          "Take any one digit away from them, and they must hold all the others. A lone cell with "
          "two candidates is the smallest such set.");
    case Lesson::chains:
      return Text::tr(
          "A strong link says: if not this, then that. A weak link says: if this, then not that. "
          "Alternate them, beginning and ending with a strong one, and at least one end of the "
          "chain is true. Whatever clashes with both ends is false.");
    case Lesson::forcing_chains:
      return Text::tr(
          "When no pattern is left, put a candidate to the test. It is not a guess, because you "
          "keep only what the test disproves.");
    case Lesson::cages:
      return Text::tr(
          "The digits of a Killer cage all differ, and add up to its sum. Few sets of digits can "
          "do that, and each digit that you place or rule out leaves fewer.");
    case Lesson::rule_of_45:
      return Text::tr(
          "Every row, column and box holds 1 to 9, and so adds up to 45. Two of them make 90, and "
          "three make 135. Compare that with the cages that lie there, and the difference belongs "
          "to the cells that are left over.");
    case Lesson::leftovers:
      return Text::tr(
          "Three rows hold every digit three times, and so do three jigsaw pieces. Where the rows "
          "and the pieces cover nearly the same cells, the parts that they do not share must hold "
          "the same digits. This works for any number of rows or columns.");
  }
  return {};
}

}  // namespace ninefold::desktop

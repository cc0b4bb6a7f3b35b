#include "client/desktop/hints/step_words.hpp"

#include <QStringList>

#include "client/core/hints/focus.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {

QString where_to_look(const Step& step, const Position& position) {
  const Layout& layout = position.layout();
  const client::Focus focus = client::focus_of(step, layout);
  if (focus.cage) {
    return Text::tr("Look at the cage of %1 that begins at %2.")
        .arg(focus.cage->sum)
        .arg(cell_text(focus.cage->cells.front(), layout));
  }
  return focus.houses.empty() ? Text::tr("Start at %1.").arg(cells_text(focus.start, layout))
                              : Text::tr("Look in %1.").arg(houses_text(focus.houses, layout));
}

QString technique_gist(Technique technique) {
  using enum Technique;
  switch (technique) {
    case hidden_single: return Text::tr("A digit has only one place left here.");
    case cage_remainder:
      return Text::tr("A cage has one blank left, and its sum says what goes there.");
    case naked_single: return Text::tr("A cell has only one digit left that it can hold.");
    case cage_combination:
      return Text::tr(
          "Only a few sets of digits make this cage's sum, and some digits are in none.");
    case innies_outies:
      return Text::tr("Whole houses have a known total. Compare it with the sums of their cages.");
    case pointing:
      return Text::tr(
          "A digit's places in this region line up, and so shut it out of other cells.");
    case cage_pointing:
      return Text::tr("This cage must hold a certain digit, and so shuts it out of other cells.");
    case claiming:
      return Text::tr(
          "A digit's places in this line lie together, and so shut it out of other cells.");
    case cage_permutation:
      return Text::tr("A candidate fits no way of laying out this cage's sum.");
    case naked_pair: return Text::tr("Two cells have only two candidates between them.");
    case naked_triple: return Text::tr("Three cells have only three candidates between them.");
    case naked_quad: return Text::tr("Four cells have only four candidates between them.");
    case hidden_pair: return Text::tr("Two digits fit in only two cells.");
    case hidden_triple: return Text::tr("Three digits fit in only three cells.");
    case hidden_quad: return Text::tr("Four digits fit in only four cells.");
    case law_of_leftovers:
      return Text::tr(
          "Some pieces nearly cover these lines. What sticks out holds the same digits as what is "
          "left uncovered.");
    case x_wing:
    case swordfish:
    case jellyfish:
      return Text::tr("In these lines, a digit fits only in just as many lines that cross them.");
    case finned_x_wing:
    case finned_swordfish:
    case finned_jellyfish:
      return Text::tr(
          "But for a stray place or two, the fin, a digit fits in these lines only in just as many "
          "lines that cross them.");
    case hidden_cage:
      return Text::tr(
          "The total of these houses gives the sum of a few cells, as if they were a cage.");
    case skyscraper:
      return Text::tr(
          "A digit has two places in each of two parallel lines, and two of those are level.");
    case two_string_kite:
      return Text::tr(
          "A digit has two places in each of two crossing lines, and two of those see each other.");
    case empty_rectangle:
      return Text::tr(
          "A digit has two places in a line, and one of them would push it to one side of a "
          "region.");
    case xy_wing:
      return Text::tr(
          "A cell with two candidates sees two more such cells, and forces one of them to the "
          "digit that they share.");
    case xyz_wing:
      return Text::tr(
          "A cell with three candidates sees two cells with two of those each, and all three share "
          "a digit.");
    case w_wing:
      return Text::tr(
          "Two cells have the same two candidates, and cannot both take the same one of them.");
    case unique_rectangle:
      return Text::tr(
          "Four cells in a rectangle share two digits. With no others, the puzzle would have two "
          "solutions.");
    case simple_colouring:
      return Text::tr(
          "Follow a digit through the houses where it has just two places, and colour those by "
          "turns.");
    case bug_plus_one:
      return Text::tr(
          "Every blank but one has two candidates, and that one must break the pattern.");
    case als_xz:
      return Text::tr(
          "Two groups of cells each have one candidate to spare, and cannot both hold a digit that "
          "they share.");
    case x_chain:
      return Text::tr("Suppose that a digit is not here, and follow where it must and cannot go.");
    case xy_chain:
      return Text::tr(
          "Suppose that a digit is not here, and go on through cells with two candidates.");
    case alternating_inference_chain:
      return Text::tr(
          "Suppose that a digit is not here, and follow what must be true and false by turns.");
    case forcing_chain: break;
  }
  return Text::tr("Suppose that a digit is here, and follow the singles until something breaks.");
}

QString digit_clue(const Step& step, const Layout& layout) {
  QStringList symbols;
  for (const Digit digit : client::focus_of(step, layout).digits) {
    symbols << QChar(digit.symbol());
  }
  if (symbols.empty()) {
    return {};
  }
  const QString last = symbols.takeLast();
  return symbols.empty() ? Text::tr("Think about %1.").arg(last)
                         : Text::tr("Think about %1 and %2.").arg(symbols.join(", "), last);
}

}  // namespace ninefold::desktop

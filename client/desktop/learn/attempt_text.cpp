#include "client/desktop/learn/attempt_text.hpp"

#include <QStringList>

#include "client/desktop/hints/step_words.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {
namespace {

using client::Attempt;
using client::Judgement;

/// A hint's gist may point at what it marks on the board, where an exercise marks nothing.
QString what_to_find(Technique technique) {
  using enum Technique;
  switch (technique) {
    case hidden_single:
      return Text::tr("Find a digit that has only one place left in a row, column or region.");
    case cage_combination:
      return Text::tr("Find a cage whose sum some of its candidates cannot help to make.");
    case pointing: return Text::tr("Find a region in which all the places of a digit line up.");
    case cage_pointing:
      return Text::tr(
          "Find a cage that must hold a certain digit, and so shuts it out of other cells.");
    case claiming:
      return Text::tr("Find a line in which all the places of a digit lie in one region.");
    case cage_permutation:
      return Text::tr("Find a candidate that fits no way of laying out its cage's sum.");
    case law_of_leftovers:
      return Text::tr(
          "Find lines that some pieces nearly cover. What sticks out holds the same digits as what "
          "is left uncovered.");
    case x_wing:
    case swordfish:
    case jellyfish:
      return Text::tr(
          "Find parallel lines in which a digit fits only in just as many lines that cross them.");
    case finned_x_wing:
    case finned_swordfish:
    case finned_jellyfish:
      return Text::tr(
          "Find parallel lines in which, but for a stray place or two, a digit fits only in just "
          "as many lines that cross them.");
    case hidden_cage:
      return Text::tr(
          "Find houses whose total gives the sum of a few cells, as if they were a cage.");
    case x_chain:
    case xy_chain:
    case alternating_inference_chain:
      return Text::tr(
          "Suppose that a candidate is false, and follow the chain to one that must then be true.");
    case forcing_chain:
      return Text::tr(
          "Suppose that a candidate is true, and follow the singles until something breaks.");
    default: return technique_gist(technique);
  }
}

QString task_of(const Attempt& attempt) {
  if (attempt.placing()) {
    return Text::tr("Select the cell and enter its digit. Then check your answer.");
  }
  return Text::tr(
      "Click each candidate that it rules out, or select cells and press the digit. Then check "
      "your answer.");
}

// %1 is the cell, and %2 the digit.
QString fault_pattern(const Judgement& judgement) {
  using enum Judgement::Kind;
  switch (judgement.kind) {
    case clash: return Text::tr("%1 cannot be %2, because it sees the %2 in %3.");
    case wrong_digit:
      return Text::tr("Nothing forces %2 into %1. It fits for now, but it leads to a dead end.");
    case true_digit:
      return Text::tr("%1 turns out to be %2, so no sound reasoning can strike that out.");
    case other_way:
      return judgement.placed
                 ? Text::tr("%1 is indeed %2, but it takes another technique to show it: %3.")
                 : Text::tr("%1 is indeed not %2, but it takes another technique to show it: %3.");
    default:
      return judgement.placed
                 ? Text::tr("%1 happens to be %2, but Ninefold finds no such step that shows it.")
                 : Text::tr(
                       "%1 happens not to be %2, but Ninefold finds no such step that shows it.");
  }
}

AttemptRemark remark_on_fault(const Judgement& judgement, const Layout& layout) {
  using enum Judgement::Kind;
  const QString cell = cell_text(judgement.claim.cell, layout);
  const QString digit(QChar::fromLatin1(judgement.claim.digit.symbol()));
  const QString pattern = fault_pattern(judgement);
  const QString wrong = Text::tr("Not quite");
  const QString astray = Text::tr("True, but not for this reason");
  switch (judgement.kind) {
    case clash:
      return {wrong, pattern.arg(cell, digit, cell_text(judgement.witness, layout)), &Theme::wrong};
    case other_way: return {astray, pattern.arg(cell, digit, technique_text(judgement.other))};
    case unproven: return {astray, pattern.arg(cell, digit)};
    default: return {wrong, pattern.arg(cell, digit), &Theme::wrong};
  }
}

}  // namespace

AttemptRemark remark_on(const Attempt& attempt) {
  const client::Exercise& exercise = attempt.exercise();
  const Layout& layout = exercise.puzzle.layout;
  if (attempt.stage() == Attempt::Stage::solved) {
    return {Text::tr("That’s it"), explanation(attempt.step(), layout), &Theme::good};
  }
  if (attempt.stage() == Attempt::Stage::shown) {
    return {Text::tr("Here it is"), explanation(attempt.step(), layout)};
  }
  if (const std::optional<Judgement>& judgement = attempt.judgement()) {
    if (judgement->faulty()) {
      return remark_on_fault(*judgement, layout);
    }
    if (judgement->kind == Judgement::Kind::nothing) {
      return {Text::tr("Nothing is marked yet"), task_of(attempt)};
    }
    return {Text::tr("Right so far"),
            Text::tr("The same step rules out %n more candidate(s).", nullptr, judgement->missing),
            &Theme::good};
  }
  if (attempt.stage() == Attempt::Stage::nudged) {
    return {Text::tr("Where to look"), where_to_look(attempt.step(), exercise.position)};
  }
  return {Text::tr("Your turn"), what_to_find(exercise.technique) + "\n\n" + task_of(attempt)};
}

QString claims_text(const Attempt& attempt) {
  QStringList sentences;
  for (const auto [cell, digit] : attempt.claims().struck) {
    sentences << Text::tr("%1 is struck from %2.")
                     .arg(QChar::fromLatin1(digit.symbol()),
                          cell_text(cell, attempt.exercise().puzzle.layout));
  }
  return sentences.join(' ');
}

}  // namespace ninefold::desktop

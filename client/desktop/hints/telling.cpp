#include "client/desktop/hints/telling.hpp"

#include <QStringList>

#include "client/core/hints/focus.hpp"
#include "client/desktop/hints/step_overlay.hpp"
#include "client/desktop/hints/step_words.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/language/text.hpp"

namespace ninefold::desktop {
namespace {

using client::Reveal;

QString in_turn(QStringList sentences) {
  sentences.removeAll(QString());
  return sentences.join(' ');
}

class Teller {
public:
  Teller(Reveal reveal, const Layout& layout, std::optional<Solutions> solutions)
      : reveal_(reveal), layout_(layout), solutions_(solutions) {}

  Telling operator()(client::Impasse impasse) const {
    switch (impasse) {
      case client::Impasse::solved:
        return {.title = Text::tr("Nothing left to find"),
                .text = Text::tr("The puzzle is solved.")};
      case client::Impasse::no_solution:
        return {.title = Text::tr("This puzzle has no solution"),
                .text = Text::tr("No grid fits its givens, so any hint would mislead you. If you "
                                 "copied it, check the copy."),
                .trouble = true};
      case client::Impasse::undecided: break;
    }
    return {.title = Text::tr("No hint was found"),
            .text = Text::tr("No technique applies here, and the search for a solution gave up."),
            .trouble = true};
  }

  Telling operator()(const client::Deduction& found) const {
    const Step& step = found.step;
    Telling told{.title = technique_text(step.technique),
                 .aside = caveat(),
                 .overlay = overlay_of(step, found.position, reveal_),
                 .technique = step.technique};
    if (reveal_ == Reveal::where) {
      told.title = Text::tr("Where to look");
      told.text = where_to_look(step, found.position);
      return told;
    }
    if (!found.unapplied.empty()) {
      told.aside =
          in_turn({Text::tr("This builds on candidates that earlier hints removed."), told.aside});
    }
    if (reveal_ == Reveal::technique) {
      told.text = in_turn({technique_gist(step.technique), digit_clue(step, layout_)});
      return told;
    }
    told.text = explanation(step, layout_);
    for (const Candidate gone : found.unapplied) {
      if (!told.overlay.barred.contains(gone.cell)) {
        told.overlay.tokens.push_back({gone, Role::gone});
      }
    }
    return told;
  }

  Telling operator()(const client::WrongDigit& wrong) const {
    const QString verdict =
        solutions_ == Solutions::one
            ? Text::tr(
                  "%1 is not %2: with it there, the puzzle cannot be finished. Apply takes it out.")
            : Text::tr(
                  "With %2 in %1, your digits leave none of this puzzle's solutions. Apply takes "
                  "it out.");
    Telling told = narrow_down(wrong.entry, Text::tr("The digit in %1 is wrong."), verdict);
    told.title = wrong.count == 1 ? Text::tr("A digit is wrong")
                                  : Text::tr("%n digits are wrong", nullptr, wrong.count);
    told.trouble = true;
    told.overlay.faults = std::exchange(told.overlay.cells, {});
    return told;
  }

  Telling operator()(const client::LostCandidate& lost) const {
    Telling told = narrow_down(
        lost.truth, Text::tr("What is noted in %1 leaves out the digit that belongs there."),
        Text::tr("%1 can still be %2. Apply puts that candidate back."));
    told.title = Text::tr("Your notes have lost a candidate");
    told.trouble = true;
    told.overlay.faults = std::exchange(told.overlay.cells, {});
    if (reveal_ == Reveal::reasoning) {
      told.overlay.tokens = {{lost.truth, Role::pattern}};
    }
    return told;
  }

  Telling operator()(const client::Disclosure& disclosed) const {
    Telling told;
    if (disclosed.choice) {
      told =
          narrow_down(disclosed.answer, Text::tr("More than one digit in %1 leads to a solution."),
                      Text::tr("In one of the solutions, %1 is %2."));
      told.title = Text::tr("You have to choose");
      told.aside = Text::tr(
          "This puzzle has more than one solution, and no reasoning decides between them.");
    } else {
      told = narrow_down(disclosed.answer, Text::tr("The best cell for a trial is %1."),
                         Text::tr("A search of all the possibilities shows that %1 is %2."));
      told.title = Text::tr("Beyond the known techniques");
      told.aside = Text::tr("No technique that Ninefold knows gets further from here.");
    }
    if (reveal_ == Reveal::reasoning) {
      told.overlay.tokens = {{disclosed.answer, Role::placed}};
    }
    return told;
  }

private:
  /// Tells the region, then the cell, then the digit. In the sentences %1 is the cell, %2 the
  /// digit.
  [[nodiscard]] Telling narrow_down(Candidate candidate, const QString& of_cell,
                                    const QString& of_digit) const {
    if (reveal_ == Reveal::where) {
      const House& region = client::region_around(candidate.cell, layout_);
      return {.text = Text::tr("Look in %1.").arg(houses_text({&region, 1}, layout_)),
              .overlay = {.areas = {region.cells}}};
    }
    const QString cell = cell_text(candidate.cell, layout_);
    return {.text = reveal_ == Reveal::technique
                        ? of_cell.arg(cell)
                        : of_digit.arg(cell, QString(QChar(candidate.digit.symbol()))),
            .overlay = {.cells = {candidate.cell}}};
  }

  [[nodiscard]] QString caveat() const {
    if (!solutions_) {
      return Text::tr("This puzzle is too open to check, so the hint takes your digits on trust.");
    }
    return solutions_ == Solutions::multiple ? Text::tr("This puzzle has more than one solution.")
                                             : QString();
  }

  Reveal reveal_;
  const Layout& layout_;
  std::optional<Solutions> solutions_;
};

}  // namespace

Telling tell(const client::Hint& hint, Reveal reveal, const Layout& layout) {
  Telling told = std::visit(Teller(reveal, layout, hint.solutions), hint.finding);
  told.overlay.numbered = true;
  return told;
}

}  // namespace ninefold::desktop

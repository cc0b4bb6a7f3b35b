#include "client/desktop/enter/appraisal_card.hpp"

#include <utility>

#include "client/desktop/language/steps.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/stacks.hpp"

namespace ninefold::desktop {
namespace {

QString about_grade(const Grade& grade) {
  if (grade.hardest) {
    return Text::tr("The hardest technique that it needs: %1.").arg(technique_text(*grade.hardest));
  }
  return grade.level == Level::beyond
             ? Text::tr("It needs more than the techniques that Ninefold knows.")
             : Text::tr("The grid is already full.");
}

QString about_appraisal(const client::Appraisal& appraisal) {
  const bool marked = !appraisal.doubtful.empty();
  switch (appraisal.solutions) {
    case Solutions::none:
      return marked ? Text::tr(
                          "Without any one of the marked digits it would have one, so look "
                          "for the slip among those.")
                    : Text::tr("Compare it with the original: something was copied wrongly.");
    case Solutions::multiple:
      return marked
                 ? Text::tr("Two of them differ in the marked cells. Something is still missing.")
                 : Text::tr("Something is still missing.");
    case Solutions::one: break;
  }
  return about_grade(*appraisal.grade);
}

QString about_clashes(const client::Sketch& sketch) {
  const auto clash = sketch.missing_pieces() == 0 ? first_clash(sketch.puzzle()) : std::nullopt;
  return clash ? Text::tr("The underlined digits break a rule: %1.").arg(translated(*clash))
               : Text::tr("The underlined digits break a rule.");
}

}  // namespace

QString appraisal_text(const client::Appraisal& appraisal) {
  switch (appraisal.solutions) {
    case Solutions::none: return Text::tr("No solution");
    case Solutions::multiple: return Text::tr("Several solutions");
    case Solutions::one: break;
  }
  return Text::tr("One solution · %1").arg(level_text(appraisal.grade->level));
}

AppraisalCard::AppraisalCard(std::function<void()> changed)
    : changed_(std::move(changed)),
      action_(
          new Button({}, [this] { stop_or_go_on(); }, Button::Look::plain, Button::Height::small)) {
  setLayout(column(4, {row(8, {{title_, 1}, action_}), detail_}));
  patience_.setSingleShot(true);
  patience_.setInterval(motion_length);
  connect(&patience_, &QTimer::timeout, this, [this] {
    say(Text::tr("Counting solutions…"), Text::tr("You can go on typing meanwhile."), &Theme::text,
        Text::tr("Stop"));
  });
}

void AppraisalCard::follow(const client::Sketch& sketch) {
  if (sketch == std::exchange(sketch_, sketch)) {
    return;
  }
  appraisal_.reset();
  job_.cancel();
  patience_.stop();
  if (sketch.blank()) {
    say(Text::tr("Nothing entered yet"), Text::tr("Solutions are counted as you type."));
  } else if (!sketch.clashes().empty()) {
    say(Text::tr("No solution"), about_clashes(sketch), &Theme::wrong);
  } else if (const int missing = sketch.missing_pieces(); missing > 0) {
    say(Text::tr("%n piece(s) to draw", nullptr, missing),
        Text::tr("Solutions are counted once every cell is in a piece."));
  } else {
    nodes_ = SearchBudget().nodes;
    search();
    return;
  }
  hopeful_ = false;
}

void AppraisalCard::search() {
  patience_.start();
  job_.start(
      [puzzle = sketch_->puzzle(), nodes = nodes_](const std::stop_token& stop) {
        return client::appraise(puzzle, {.nodes = nodes, .stop = stop});
      },
      [this](Result<client::Appraisal> result) { hear(std::move(result)); });
}

void AppraisalCard::hear(Result<client::Appraisal> result) {
  patience_.stop();
  hopeful_ = !result || result->solutions != Solutions::none;
  if (result) {
    appraisal_ = *std::move(result);
    // While cages are missing, that is the place to look, and marks would pass for more cages.
    if (appraisal_->solutions == Solutions::multiple && !sketch_->undrawn().empty()) {
      appraisal_->doubtful = {};
    }
    const Ink if_solvable = appraisal_->grade ? &Theme::good : &Theme::text;
    say(appraisal_text(*appraisal_), about_appraisal(*appraisal_),
        hopeful_ ? if_solvable : &Theme::wrong);
  } else if (result.error().code == Error::Code::cancelled) {
    say(Text::tr("Not counted"), Text::tr("You stopped the search."), &Theme::text,
        Text::tr("Count again"));
  } else {
    nodes_ *= 4;
    say(Text::tr("Not counted"), Text::tr("The search reached its limit without an answer."),
        &Theme::text, Text::tr("Search longer"));
  }
  changed_();
}

void AppraisalCard::stop_or_go_on() {
  if (job_.running()) {
    job_.cancel();
    hear(Error{.code = Error::Code::cancelled});
  } else {
    search();
  }
}

void AppraisalCard::say(const QString& title, const QString& detail, Ink ink,
                        const QString& action) {
  title_->setText(title);
  title_->set_ink(ink);
  detail_->setText(detail);
  action_->set_label(action);
  action_->setVisible(!action.isEmpty());
}

}  // namespace ninefold::desktop

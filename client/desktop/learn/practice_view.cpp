#include "client/desktop/learn/practice_view.hpp"

#include <QAccessible>
#include <QCoreApplication>
#include <QKeyEvent>
#include <QScrollArea>
#include <QTimer>
#include <algorithm>

#include "client/desktop/board/board_stand.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/learn/attempt_text.hpp"
#include "client/desktop/learn/exercise_picture.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shortcuts.hpp"

namespace ninefold::desktop {

using client::Attempt;
using client::LessonProgress;

PracticeView::PracticeView(const Classroom& classroom)
    : classroom_(classroom), supply_([this] { take_if_waiting(); }) {
  const InputSink sink = [this](const client::Input& input) {
    act([&](Attempt& attempt) { attempt.apply(input); });
  };
  board_ = new BoardWidget(sink, BoardWidget::Keys::moves_only);
  board_->set_single_click(true);
  pad_ = new DigitPad(sink);
  pad_->setFixedHeight(scaled(44));
  marking_ = new Segmented(
      Text::tr("What a digit does"), {Text::tr("Strike out"), Text::tr("Place", "a digit")},
      [this](int index) { act([&](Attempt& attempt) { attempt.set_placing(index == 1); }); });
  proceed_ = new Button({}, [this] { proceed(); }, Button::Look::primary);
  nudge_ = new Button(Text::tr("Hint"), [this] { ask(&Attempt::nudge); });
  show_ = new Button(Text::tr("Show me"), [this] { ask(&Attempt::show); });
  ahead_ =
      new Button(Text::tr("Next technique"), [this] { classroom_.explain(*technique_ahead()); });
  auto* back = new Button(
      Text::tr("Explanation"), [this] { classroom_.explain(technique_); }, Button::Look::quiet);
  auto* lessons = new Button(Text::tr("All lessons"), classroom.list_lessons, Button::Look::quiet);
  search_bar_->setAccessibleName(Text::tr("Looking for a position…"));
  score_bar_->setAccessibleName(Text::tr("Positions solved"));

  fill_with_board(*this, flow(4, {{title_, 1}, group(row(0, {back, lessons}))}), board_, pad_,
                  column(16, {flow(8, {{proceed_, 1}, nudge_, show_, {ahead_, 1}}), marking_,
                              new Card(column(8, {remark_title_, remark_, search_bar_})),
                              column(8, {score_, score_bar_}), Stretch{}}));
  setFocusProxy(board_);
  add_shortcuts();
}

void PracticeView::prepare(Technique technique) {
  waiting_ = false;
  supply_.prepare(technique);
}

void PracticeView::open(Technique technique) {
  const bool unfinished = technique == technique_ && attempt_ && !attempt_->over();
  technique_ = technique;
  if (unfinished) {
    refresh();
  } else {
    deal();
  }
}

void PracticeView::refresh() {
  title_->setText(technique_text(technique_));
  const bool trying = attempt_ && !attempt_->over();
  proceed_->set_label(attempt_ && !trying ? Text::tr("Next position") : Text::tr("Check"));
  proceed_->setEnabled(attempt_.has_value());
  for (Button* help : {nudge_, show_}) {
    // The focus would otherwise fall on whatever happens to come next.
    if (help->hasFocus() && !trying) {
      board_->setFocus();
    }
    help->setVisible(trying);
  }
  ahead_->setVisible(attempt_ && !trying && technique_ahead());
  marking_->setVisible(trying && attempt_->exercise().places() && attempt_->exercise().strikes());
  search_bar_->setVisible(!attempt_);
  if (attempt_) {
    show_attempt(*attempt_);
  } else {
    show_search();
  }

  const int solved = classroom_.progress.value().solved_of(technique_);
  score_->setText(solved >= LessonProgress::goal
                      ? Text::tr("Learnt: you have solved %n position(s).", nullptr, solved)
                      : Text::tr("%1 of %2 solved").arg(solved).arg(LessonProgress::goal));
  score_bar_->set_progress(std::min(solved, LessonProgress::goal), LessonProgress::goal);
}

void PracticeView::keyPressEvent(QKeyEvent* event) {
  if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
    QWidget::keyPressEvent(event);
  } else if (!event->isAutoRepeat()) {
    proceed();
  }
}

void PracticeView::add_shortcuts() {
  describe_keys(*this, Text::tr("Digit"), Text::tr("Place it, or strike it out"));
  describe_keys(*this, Text::tr("Enter", "the key"), Text::tr("Check the answer, then go on"));
  add_shortcut(*this, {Qt::Key_H}, Text::tr("Hint"), [this] { ask(&Attempt::nudge); });
  add_shortcut(*this, {Qt::Key_S}, Text::tr("Show me"), [this] { ask(&Attempt::show); });
}

void PracticeView::act(const std::function<void(Attempt&)>& action) {
  if (!attempt_ || attempt_->over()) {
    return;
  }
  action(*attempt_);
  if (attempt_->stage() == Attempt::Stage::solved) {
    classroom_.progress.change(
        [technique = technique_](LessonProgress& progress) { ++progress.solved[technique]; });
  }
  refresh();
}

// In a narrow window the answer lies under the board, where it would go unseen.
void PracticeView::ask(void (Attempt::*question)()) {
  act(question);
  QTimer::singleShot(0, this, [this] {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (QScrollArea* scroller : findChildren<QScrollArea*>()) {
      scroller->ensureWidgetVisible(remark_, 0, scaled(24));
    }
  });
}

void PracticeView::proceed() {
  if (attempt_ && attempt_->over()) {
    deal();
    board_->setFocus();
  } else {
    ask(&Attempt::check);
  }
}

void PracticeView::deal() {
  attempt_.reset();
  waiting_ = true;
  supply_.prepare(technique_);
  take_if_waiting();
}

void PracticeView::take_if_waiting() {
  if (!waiting_) {
    return;
  }
  if (std::optional<client::Exercise> exercise = supply_.take()) {
    attempt_.emplace(std::move(*exercise));
    waiting_ = false;
  }
  refresh();
}

void PracticeView::show_attempt(const Attempt& attempt) {
  const int size = attempt.exercise().puzzle.layout.size();
  if (attempt.over()) {
    board_->show_still(picture_of(attempt));
    pad_->show_blank(size);
  } else {
    board_->show_live(picture_of(attempt), attempt.selection().cursor());
    pad_->show_keys(size);
  }
  board_->set_overlay(overlay_of(attempt));
  board_->setAccessibleDescription(claims_text(attempt));
  marking_->set_current(attempt.placing() ? 1 : 0);

  const AttemptRemark remark = remark_on(attempt);
  remark_title_->setText(remark.title);
  remark_title_->set_ink(remark.ink);
  if (remark.detail != remark_->text()) {
    remark_->setText(remark.detail);
    QAccessibleEvent news(remark_, QAccessible::Alert);
    QAccessible::updateAccessibility(&news);
  }
}

void PracticeView::show_search() {
  board_->show_still({});
  board_->set_overlay({.numbered = true});
  pad_->show_blank(board_->picture().layout.size());
  remark_title_->setText(Text::tr("Looking for a position…"));
  remark_title_->set_ink(&Theme::text);
  remark_->setText(Text::tr("New puzzles are made and solved until one needs this technique."));
  search_bar_->set_progress(supply_.stretches_done(), client::ExerciseSearch::stretches);
}

std::optional<Technique> PracticeView::technique_ahead() const {
  const LessonProgress& progress = classroom_.progress.value();
  return progress.learnt(technique_) ? progress.next_from(client::lesson_of(technique_))
                                     : std::nullopt;
}

}  // namespace ninefold::desktop

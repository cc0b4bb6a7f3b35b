#include "client/desktop/learn/lesson_view.hpp"

#include "client/core/learn/specimens.hpp"
#include "client/desktop/board/board_stand.hpp"
#include "client/desktop/hints/step_overlay.hpp"
#include "client/desktop/language/steps.hpp"
#include "client/desktop/learn/exercise_picture.hpp"
#include "client/desktop/learn/lesson_text.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {

LessonView::LessonView(const Classroom& classroom) : classroom_(classroom) {
  auto* lessons = new Button(Text::tr("All lessons"), classroom.list_lessons, Button::Look::quiet);
  auto* practise = new Button(
      Text::tr("Practise"), [this] { classroom_.practise(technique_); }, Button::Look::primary);
  fill_with_board(
      *this, flow(8, {{title_, 1}, lessons, practise}), board_, nullptr,
      column(16, {idea_, make_choosers(), guide_,
                  new Card(column(8, {caption(Text::tr("On this board")), reasoning_, legend_})),
                  Stretch{}}));
  setFocusProxy(practise);
}

void LessonView::open(Technique technique) {
  technique_ = technique;
  const client::Lesson lesson = client::lesson_of(technique);
  title_->setText(lesson_title(lesson));
  idea_->setText(lesson_idea(lesson));
  guide_->setText(technique_guide(technique));
  for (const auto& [its_lesson, chooser] : choosers_) {
    chooser->setVisible(its_lesson == lesson);
    chooser->set_current(static_cast<int>(chooser->choices().indexOf(technique_text(technique))));
  }

  board_->show_still({});
  board_->set_overlay({.numbered = true});
  reasoning_->setText(Text::tr("Setting up the example…"));
  legend_->hide();
  example_job_.start([technique](const std::stop_token&) { return client::example_of(technique); },
                     [this](const client::Exercise& example) { show_example(example); });
}

QLayout* LessonView::make_choosers() {
  QLayout* stack = column(0, {});
  for (const client::Lesson lesson : client::all_lessons()) {
    const std::vector<Technique> techniques = client::techniques_of(lesson);
    QStringList titles;
    for (const Technique technique : techniques) {
      titles << technique_text(technique);
    }
    if (titles.size() > 1) {
      choosers_[lesson] = new Segmented(Text::tr("Technique"), titles, [this, techniques](int at) {
        classroom_.explain(techniques[at]);
      });
      stack->addWidget(choosers_[lesson]);
    }
  }
  return stack;
}

void LessonView::show_example(const client::Exercise& example) {
  const Step& step = example.steps.front();
  board_->show_still(picture_of(example));
  board_->set_overlay(overlay_of(step, example.position));
  reasoning_->setText(explanation(step, example.puzzle.layout));
  legend_->show_key(board_->overlay(), step.technique);
  legend_->show();
}

}  // namespace ninefold::desktop

#include "client/desktop/learn/learn_page.hpp"

#include "client/desktop/learn/lesson_list.hpp"
#include "client/desktop/learn/lesson_view.hpp"
#include "client/desktop/learn/practice_view.hpp"
#include "client/desktop/learn/rules_view.hpp"

namespace ninefold::desktop {

LearnPage::LearnPage(const Shell& shell)
    : progress_(
          client::lesson_progress_in(shell.data_folder), [this] { refresh(); }, shell.announce),
      classroom_{.progress = progress_,
                 .list_lessons =
                     [this] {
                       refresh();
                       views_.turn_to(*list_);
                     },
                 .explain_rules =
                     [this](Variant variant) {
                       rules_->open(variant);
                       views_.turn_to(*rules_);
                     },
                 .explain = [this](Technique technique) { open(technique); },
                 .practise =
                     [this](Technique technique) {
                       practice_->open(technique);
                       views_.turn_to(*practice_);
                     },
                 .new_game = shell.new_game},
      list_(new LessonList(classroom_)),
      rules_(new RulesView(classroom_)),
      lesson_(new LessonView(classroom_)),
      practice_(new PracticeView(classroom_)),
      views_(*this, {list_, rules_, lesson_, practice_}) {}

void LearnPage::open(Technique technique) {
  lesson_->open(technique);
  practice_->prepare(technique);
  views_.turn_to(*lesson_);
}

void LearnPage::refresh() {
  list_->refresh();
  practice_->refresh();
}

}  // namespace ninefold::desktop

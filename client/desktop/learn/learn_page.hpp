#pragma once

#include "client/desktop/learn/classroom.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/view_stack.hpp"

namespace ninefold::desktop {

class LessonList;
class LessonView;
class PracticeView;
class RulesView;

/// The list of lessons or, in its place, the rules, a lesson or its practice.
class LearnPage : public Page {
public:
  explicit LearnPage(const Shell& shell);

  /// Turns to a technique's explanation.
  void open(Technique technique);
  void refresh() override;
  void reload() override { progress_.reload(); }

private:
  Stored<client::LessonProgress> progress_;
  Classroom classroom_;
  LessonList* list_;
  RulesView* rules_;
  LessonView* lesson_;
  PracticeView* practice_;
  ViewStack views_;
};

}  // namespace ninefold::desktop

#pragma once

#include <map>

#include "client/core/learn/exercise.hpp"
#include "client/desktop/board/board_widget.hpp"
#include "client/desktop/hints/hint_legend.hpp"
#include "client/desktop/learn/classroom.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/segmented.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// A lesson's idea, one of its techniques, and a worked example of that.
class LessonView : public QWidget {
public:
  explicit LessonView(const Classroom& classroom);

  void open(Technique technique);

private:
  [[nodiscard]] QLayout* make_choosers();
  void show_example(const client::Exercise& example);

  const Classroom& classroom_;
  Technique technique_ = Technique::hidden_single;
  Job example_job_;

  Label* title_ = new Label({}, Type::title);
  BoardWidget* board_ = new BoardWidget([](const client::Input&) {});
  Label* idea_ = paragraph();
  /// For each lesson that has several techniques.
  std::map<client::Lesson, Segmented*> choosers_;
  Label* guide_ = paragraph({}, &Theme::text);
  Label* reasoning_ = paragraph({}, &Theme::text);
  HintLegend* legend_ = new HintLegend;
};

}  // namespace ninefold::desktop

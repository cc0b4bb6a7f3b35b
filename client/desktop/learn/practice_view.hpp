#pragma once

#include <optional>

#include "client/core/learn/attempt.hpp"
#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/learn/classroom.hpp"
#include "client/desktop/learn/exercise_supply.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/progress_bar.hpp"
#include "client/desktop/widgets/segmented.hpp"

namespace ninefold::desktop {

/// One exercise after another, in one technique.
class PracticeView : public QWidget {
public:
  explicit PracticeView(const Classroom& classroom);

  /// Begins the search for an exercise, so that `open` need not wait.
  void prepare(Technique technique);
  /// An unfinished exercise in this technique is still there.
  void open(Technique technique);
  void refresh();

protected:
  void keyPressEvent(QKeyEvent* event) override;

private:
  void add_shortcuts();
  void act(const std::function<void(client::Attempt&)>& action);
  void ask(void (client::Attempt::*question)());
  void proceed();
  void deal();
  void take_if_waiting();
  void show_attempt(const client::Attempt& attempt);
  void show_search();
  [[nodiscard]] std::optional<Technique> technique_ahead() const;

  const Classroom& classroom_;
  Technique technique_ = Technique::hidden_single;
  std::optional<client::Attempt> attempt_;
  bool waiting_ = false;
  ExerciseSupply supply_;

  Label* title_ = new Label({}, Type::title);
  BoardWidget* board_;
  DigitPad* pad_;
  Label* remark_title_ = new Label({}, Type::heading, &Theme::text, Label::Flow::wrap);
  Label* remark_ = paragraph({}, &Theme::text);
  ProgressBar* search_bar_ = new ProgressBar(Text::tr("Search"));
  Segmented* marking_;
  Button* proceed_;
  Button* nudge_;
  Button* show_;
  Button* ahead_;
  Label* score_ = paragraph();
  ProgressBar* score_bar_ = new ProgressBar(Text::tr("Progress"));
};

}  // namespace ninefold::desktop

#pragma once

#include <QTimer>
#include <cstdint>
#include <functional>
#include <optional>

#include "client/core/enter/appraisal.hpp"
#include "client/core/enter/sketch.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// "No solution", "Several solutions" or "One solution · Hard".
[[nodiscard]] QString appraisal_text(const client::Appraisal& appraisal);

/// Says how many solutions a sketch has. It searches off the GUI thread, and can be stopped.
class AppraisalCard : public QWidget {
public:
  /// `changed` is called when a search ends.
  explicit AppraisalCard(std::function<void()> changed);

  /// Does nothing if the sketch is the one that it knows.
  void follow(const client::Sketch& sketch);

  /// Of the last sketch, once it is known.
  [[nodiscard]] const std::optional<client::Appraisal>& appraisal() const { return appraisal_; }
  /// Whether there is a puzzle here that may have a solution. A search changes it only as it ends.
  [[nodiscard]] bool hopeful() const { return hopeful_; }
  [[nodiscard]] bool searching() const { return job_.running(); }

private:
  void search();
  void hear(Result<client::Appraisal> result);
  void stop_or_go_on();
  void say(const QString& title, const QString& detail, Ink ink = &Theme::text,
           const QString& action = {});

  std::function<void()> changed_;
  std::optional<client::Sketch> sketch_;
  std::optional<client::Appraisal> appraisal_;
  bool hopeful_ = false;
  std::uint64_t nodes_ = 0;
  Job job_;
  /// Most searches end too soon to be worth a word.
  QTimer patience_;

  Label* title_ = new Label({}, Type::heading, &Theme::text, Label::Flow::wrap);
  Label* detail_ = paragraph();
  Button* action_;
};

}  // namespace ninefold::desktop

#pragma once

#include <map>

#include "client/desktop/language/text.hpp"
#include "client/desktop/learn/classroom.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/progress_bar.hpp"
#include "client/desktop/widgets/tile.hpp"

namespace ninefold::desktop {

/// Every lesson with the player's progress in it, under the one to take next.
class LessonList : public QWidget {
public:
  explicit LessonList(const Classroom& classroom);

  void refresh();

private:
  struct Entry {
    Entry(const QString& title, const QStringList& topics, std::function<void()> open);

    void present(int done, int total, const QString& words) const;

    Label* status = new Label({}, Type::small, &Theme::quiet);
    ProgressBar* bar = new ProgressBar(Text::tr("Progress"));
    Tile* tile;
  };

  [[nodiscard]] QLayout* make_shelves();
  void take_next();

  const Classroom& classroom_;
  Entry rules_;
  std::map<client::Lesson, Entry> lessons_;
  Label* next_title_ = new Label({}, Type::heading, &Theme::text, Label::Flow::wrap);
  Label* total_ = paragraph();
  Button* next_;
};

}  // namespace ninefold::desktop

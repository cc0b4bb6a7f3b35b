#include "client/desktop/paper/paper_choice.hpp"

#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/booklet.hpp"

namespace ninefold::desktop {

Segmented* paper_choice(std::function<void()> chosen) {
  auto* choice =
      new Segmented(Text::tr("Paper"), {Text::tr("A4"), Text::tr("Letter", "a paper size")},
                    [chosen = std::move(chosen)](int) { chosen(); });
  choice->set_current(static_cast<int>(usual_paper()));
  return choice;
}

}  // namespace ninefold::desktop

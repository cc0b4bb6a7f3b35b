#include "client/desktop/enter/drawing_panel.hpp"

#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/widgets/reflow.hpp"

namespace ninefold::desktop {

DrawingPanel::DrawingPanel(client::Editor& editor, std::function<void()> drawn)
    : editor_(editor),
      drawn_(std::move(drawn)),
      sum_(new TextField(Text::tr("Sum"), [this] { draw(); })),
      draw_(new Button({}, [this] { draw(); })) {
  sum_->setPlaceholderText(sum_->accessibleName());
  sum_->setMaxLength(3);
  sum_->setFixedWidth(scaled(88));
  auto* rub = new Button(Text::tr("Rub out"), [this] { rub_out(); });
  setLayout(column(8, {flow(8, {sum_, {draw_, 1}, rub}), error_, how_}));
}

void DrawingPanel::take(const client::Input& input) {
  error_->say({});
  if (const auto* press = std::get_if<client::input::Press>(&input)) {
    spell(press->digit.value());
  } else if (std::holds_alternative<client::input::Erase>(input)) {
    rub_out();
  } else {
    editor_.apply(input);
  }
}

void DrawingPanel::take(TypingKey key) {
  error_->say({});
  switch (key) {
    case TypingKey::zero: spell(0); break;
    case TypingKey::blank: break;
    case TypingKey::backspace: sum_->text().isEmpty() ? rub_out() : sum_->backspace(); break;
    case TypingKey::enter: draw(); break;
  }
}

void DrawingPanel::refresh() {
  sum_->setVisible(caging());
  draw_->set_label(caging() ? Text::tr("Make cage") : Text::tr("Make piece"));
  how_->setText(caging() ? Text::tr("Drag over the cells of a cage, or select them with Shift and "
                                    "the arrows. Type its sum, and press Enter.")
                         : Text::tr("Drag over the %1 cells of a piece, or select them with Shift "
                                    "and the arrows. Then press Enter.")
                               .arg(editor_.sketch().size()));
  if (isHidden()) {
    error_->say({});
    sum_->clear();
  }
}

void DrawingPanel::spell(int figure) {
  if (caging()) {
    sum_->insert(QString::number(figure));
  }
}

void DrawingPanel::draw() {
  const auto misfit = caging() ? editor_.draw_cage(sum_->text().toInt()) : editor_.draw_piece();
  error_->say(misfit ? misfit_text(*misfit) : QString());
  sum_->clear();
  if (!misfit) {
    drawn_();
  }
}

void DrawingPanel::rub_out() {
  error_->say({});
  editor_.rub_out();
  drawn_();
}

QString DrawingPanel::misfit_text(client::Misfit misfit) const {
  const int count = editor_.selection().cells().size();
  const int size = editor_.sketch().size();
  switch (misfit) {
    case client::Misfit::no_cells: return Text::tr("Select its cells first.");
    case client::Misfit::piece_size:
      return Text::tr("A piece has %1 cells, and you have selected %2.").arg(size).arg(count);
    case client::Misfit::cage_size:
      return Text::tr("A cage has at most %1 cells, and you have selected %2.")
          .arg(size)
          .arg(count);
    case client::Misfit::cage_sum: break;
  }
  const auto [lowest, highest] = client::sums_of(count, size);
  return Text::tr("A cage of %n cell(s) needs a sum from %1 to %2.", nullptr, count)
      .arg(lowest)
      .arg(highest);
}

}  // namespace ninefold::desktop

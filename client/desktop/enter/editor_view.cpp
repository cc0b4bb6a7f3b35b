#include "client/desktop/enter/editor_view.hpp"

#include <algorithm>
#include <utility>

#include "client/core/enter/sketch_document.hpp"
#include "client/core/share/game_link.hpp"
#include "client/desktop/board/board_stand.hpp"
#include "client/desktop/saves/saved_games.hpp"
#include "client/desktop/theme/wording.hpp"
#include "client/desktop/widgets/card.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shortcuts.hpp"

namespace ninefold::desktop {

using client::Sketch;

EditorView::EditorView(const Shell& shell, QLayout* heading)
    : shell_(shell),
      kept_(
          client::sketch_in(shell.data_folder), [this] { restore(); }, shell.announce),
      board_(new TypingBoard([this](const client::Input& input) { take(input); },
                             [this](TypingKey key) { take(key); })),
      pad_(new DigitPad([this](const client::Input& input) { take(input); })),
      card_(new AppraisalCard([this] { refresh(); })),
      drawing_(new DrawingPanel(editor_, [this] { edit([this] { board_->setFocus(); }); })) {
  fill_with_board(*this, heading, board_, pad_,
                  column(12, {new Card(column(16, {card_, make_actions()})), make_edits(),
                              make_choices(), how_to_type_, drawing_, Stretch{}}));
  pad_->setFixedHeight(scaled(44));
  setFocusProxy(board_);
  describe_keys(*this, Text::tr("Digit"), Text::tr("Type it and move on"));
  describe_keys(*this, Text::tr("Space, 0 or a full stop"), Text::tr("Leave a blank and move on"));
  describe_keys(*this, Text::tr("Enter", "the key"),
                Text::tr("Go to the next row, or make the piece or cage"));
  refresh();
}

void EditorView::load(const formats::Entry& entry) {
  loaded_ = entry;
  touched_ = true;
  solution_shown_ = false;
  editor_.replace(Sketch(*entry.puzzle));
  piece_tool_->set_current(0);
  cage_tool_->set_current(0);
  refresh();
}

QLayout* EditorView::make_choices() {
  QStringList sizes;
  QStringList variants;
  std::ranges::transform(all_sizes, std::back_inserter(sizes), size_text);
  std::ranges::transform(all_variants, std::back_inserter(variants),
                         [](Variant variant) { return variant_text(variant); });
  size_ = new Segmented(Text::tr("Size"), sizes, [this](int index) {
    if (all_sizes[index] != editor_.sketch().size()) {
      edit([&] { editor_.replace({all_sizes[index], editor_.sketch().rules()}); });
    }
  });
  variant_ = new Segmented(Text::tr("Puzzle"), variants, [this](int index) {
    edit([&] { editor_.set_variant(all_variants[index]); });
  });
  const auto tool = [this](const QString& shapes) {
    auto* choice = new Segmented(Text::tr("What to enter"), {Text::tr("Digits"), shapes},
                                 [this](int) { refresh(); });
    choice->set_current(1);
    return choice;
  };
  piece_tool_ = tool(Text::tr("Pieces"));
  cage_tool_ = tool(Text::tr("Cages"));
  return column(8, {size_, variant_, piece_tool_, cage_tool_});
}

QLayout* EditorView::make_actions() {
  play_ = new Button(Text::tr("Play"), [this] {
    // From here on the saved game has it, and the next start begins with a blank grid.
    if (kept_.value() == editor_.sketch()) {
      keep({});
    }
    shell_.games.begin(game(), this, shell_.play);
  });
  solve_ = new Button({}, [this] {
    solution_shown_ = !solution_shown_;
    shell_.saw_solution(editor_.sketch().puzzle());
    refresh();
  });
  share_ = new Button(Text::tr("Print or share"), [this] { shell_.share(game()); });
  return flow(8, {{play_, 1}, {solve_, 1}, {share_, 1}});
}

QLayout* EditorView::make_edits() {
  skip_ = new Button(Text::tr("Blank"), [this] { take(TypingKey::blank); });
  undo_ = new Button(Text::tr("Undo"), [this] { take(client::input::Undo{}); });
  clear_ = new Button(Text::tr("Clear", "the grid"), [this] {
    edit([this] { editor_.replace({editor_.sketch().size(), editor_.sketch().rules()}); });
    board_->setFocus();
  });
  return flow(8, {{skip_, 1}, {undo_, 1}, {clear_, 1}});
}

void EditorView::take(const client::Input& input) {
  edit([&] { drawing() ? drawing_->take(input) : editor_.apply(input); });
}

void EditorView::take(TypingKey key) {
  edit([&] {
    if (drawing()) {
      drawing_->take(key);
    } else if (key == TypingKey::backspace) {
      editor_.backspace();
    } else if (key == TypingKey::enter) {
      editor_.end_row();
    } else {
      editor_.type(std::nullopt);
    }
  });
}

void EditorView::edit(const std::function<void()>& change) {
  change();
  const Sketch& sketch = editor_.sketch();
  if (sketch != seen_) {
    touched_ = true;
    solution_shown_ = false;
    keep(sketch);
  }
  refresh();
}

void EditorView::keep(const Sketch& sketch) {
  kept_.change([sketch](Sketch& stored) { stored = sketch; });
}

void EditorView::restore() {
  if (!std::exchange(touched_, true)) {
    editor_ = client::Editor(kept_.value());
    refresh();
  }
}

void EditorView::refresh() {
  seen_ = editor_.sketch();
  card_->follow(seen_);
  board_->show_live(picture(), editor_.selection().cursor());
  drawing() ? pad_->show_blank(seen_.size()) : pad_->show_keys(seen_.size());

  size_->set_current(
      static_cast<int>(std::ranges::find(all_sizes, seen_.size()) - all_sizes.begin()));
  variant_->set_current(static_cast<int>(seen_.variant()));
  piece_tool_->setVisible(seen_.variant() == Variant::jigsaw);
  cage_tool_->setVisible(seen_.variant() == Variant::killer);
  drawing_->setVisible(drawing());
  drawing_->refresh();
  how_to_type_->setVisible(!drawing());
  how_to_type_->setText(
      seen_.size() == max_size
          ? Text::tr("Type row by row, with A to G for 10 to 16 and Space or 0 for a blank.")
          : Text::tr(
                "Type row by row, with Space or 0 for a blank. Enter skips the rest of a row."));

  const auto& appraisal = card_->appraisal();
  play_->set_look(appraisal && appraisal->grade ? Button::Look::primary : Button::Look::plain);
  solve_->set_label(solution_shown_ ? Text::tr("Hide solution") : Text::tr("Solve"));
  play_->setEnabled(card_->hopeful());
  share_->setEnabled(card_->hopeful());
  solve_->setEnabled(card_->hopeful() && (appraisal.has_value() || card_->searching()));
  skip_->setEnabled(!drawing());
  undo_->setEnabled(editor_.can_undo());
  clear_->setEnabled(!seen_.blank());
}

bool EditorView::drawing() const {
  const Variant variant = editor_.sketch().variant();
  return (variant == Variant::jigsaw && piece_tool_->current() == 1) ||
         (variant == Variant::killer && cage_tool_->current() == 1);
}

BoardPicture EditorView::picture() const {
  const Sketch& sketch = editor_.sketch();
  const auto& appraisal = card_->appraisal();
  BoardPicture picture =
      BoardPicture::of(sketch.puzzle(), solution_shown_ && appraisal ? appraisal->solution : Grid(),
                       DigitStyle::revealed);
  picture.selection = editor_.selection().cells();
  if (sketch.missing_pieces() > 0) {
    picture.regions = sketch.regions();
  }
  if (drawing()) {
    picture.shaded = sketch.undrawn();
  }
  for (const Cell cell : sketch.clashes()) {
    picture[cell].clashes = true;
  }
  if (appraisal) {
    picture.marked = appraisal->doubtful;
    for (const Cell cell : appraisal->doubtful & sketch.givens().blanks()) {
      picture[cell].centre_notes = {*appraisal->solution[cell], *appraisal->rival[cell]};
    }
  }
  return picture;
}

client::GameState EditorView::game() const {
  const Puzzle puzzle = editor_.sketch().puzzle();
  const bool as_loaded = loaded_ && *loaded_->puzzle == puzzle;
  client::GameState game = client::game_of(puzzle, as_loaded ? loaded_->progress : std::nullopt);
  if (const auto& appraisal = card_->appraisal(); appraisal && appraisal->grade) {
    game.level = appraisal->grade->level;
  }
  return game;
}

}  // namespace ninefold::desktop

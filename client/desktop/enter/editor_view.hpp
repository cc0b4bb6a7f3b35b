#pragma once

#include <functional>
#include <optional>

#include "client/core/enter/editor.hpp"
#include "client/core/game/game_state.hpp"
#include "client/desktop/board/digit_pad.hpp"
#include "client/desktop/enter/appraisal_card.hpp"
#include "client/desktop/enter/drawing_panel.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/saves/stored.hpp"
#include "client/desktop/widgets/segmented.hpp"
#include "engine/formats/entry.hpp"

namespace ninefold::desktop {

/// A grid to copy a puzzle into, what is known of its solutions, and what can be done with it. What
/// is typed outlives the program, until it is played.
class EditorView : public QWidget {
public:
  /// The page's own `heading` goes over it.
  EditorView(const Shell& shell, QLayout* heading);

  /// Shows a puzzle that was read. What it replaces is one undo away.
  void load(const formats::Entry& entry);
  /// Presses Play, if there is a puzzle to play.
  void play() { play_->click(); }

private:
  [[nodiscard]] QLayout* make_choices();
  [[nodiscard]] QLayout* make_actions();
  [[nodiscard]] QLayout* make_edits();
  void take(const client::Input& input);
  void take(TypingKey key);
  void edit(const std::function<void()>& change);
  void keep(const client::Sketch& sketch);
  void restore();
  void refresh();
  [[nodiscard]] bool drawing() const;
  [[nodiscard]] BoardPicture picture() const;
  [[nodiscard]] client::GameState game() const;

  const Shell& shell_;
  client::Editor editor_;
  Stored<client::Sketch> kept_;
  /// The sketch as of the last refresh.
  client::Sketch seen_;
  /// Whether it is too late to bring back the sketch of the last run.
  bool touched_ = false;
  bool solution_shown_ = false;
  std::optional<formats::Entry> loaded_;

  TypingBoard* board_;
  DigitPad* pad_;
  AppraisalCard* card_;
  DrawingPanel* drawing_;
  Label* how_to_type_ = paragraph();
  Segmented* size_ = nullptr;
  Segmented* variant_ = nullptr;
  Segmented* piece_tool_ = nullptr;
  Segmented* cage_tool_ = nullptr;
  Button* play_ = nullptr;
  Button* solve_ = nullptr;
  Button* share_ = nullptr;
  Button* skip_ = nullptr;
  Button* undo_ = nullptr;
  Button* clear_ = nullptr;
};

}  // namespace ninefold::desktop

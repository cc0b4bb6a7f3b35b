#pragma once

#include "client/core/enter/collection.hpp"
#include "client/desktop/pages/page.hpp"
#include "client/desktop/pages/shell.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/widgets/view_stack.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

class EditorView;
class PuzzleList;

/// Where players bring puzzles of their own: typed, pasted or from a file.
class EnterPage : public Page {
public:
  explicit EnterPage(const Shell& shell);

  /// Each reads any format, off the GUI thread. One puzzle goes on the grid, and several make a
  /// list. What cannot be read is said in place, and leaves the grid as it was.
  void show_text(const QString& text);
  void show_file(const QString& path);

  void refresh() override {}

private:
  /// Puts a cause into a sentence that says what could not be read.
  using Failure = std::function<QString(const QString& cause)>;

  [[nodiscard]] QLayout* make_heading(const Shell& shell);
  void read(const client::Collection& collection, const QString& name, const Failure& failure);

  Job reading_;
  Button* to_list_ = nullptr;
  QWidget* reading_row_ = nullptr;
  Label* error_ = error_line();
  EditorView* editor_;
  PuzzleList* list_;
  ViewStack views_;
};

}  // namespace ninefold::desktop

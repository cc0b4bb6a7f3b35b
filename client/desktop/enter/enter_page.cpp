#include "client/desktop/enter/enter_page.hpp"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>

#include "client/desktop/enter/editor_view.hpp"
#include "client/desktop/enter/puzzle_list.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shortcuts.hpp"

namespace ninefold::desktop {

using client::Collection;

EnterPage::EnterPage(const Shell& shell)
    : editor_(new EditorView(shell, make_heading(shell))),
      list_(new PuzzleList(
          [this](const formats::Entry& entry) {
            error_->say({});
            editor_->load(entry);
            views_.turn_to(*editor_);
          },
          [this] { views_.turn_to(*editor_); })),
      views_(*this, {editor_, list_}) {
  add_shortcut(*editor_, {Qt::CTRL | Qt::Key_Return, Qt::CTRL | Qt::Key_Enter},
               Text::tr("Play this puzzle"), [this] { editor_->play(); });
}

void EnterPage::show_text(const QString& text) {
  read(Collection::of_text(text.toStdString()), Text::tr("Pasted puzzles"),
       [](const QString& cause) { return Text::tr("Cannot read that text: %1.").arg(cause); });
}

void EnterPage::show_file(const QString& path) {
  const QFileInfo file(path);
  read(Collection::of_file(file.filesystemAbsoluteFilePath()), file.fileName(),
       [name = file.fileName()](const QString& cause) {
         return Text::tr("Cannot read “%1”: %2.").arg(name, cause);
       });
}

QLayout* EnterPage::make_heading(const Shell& shell) {
  const auto quiet = [](const QString& label, std::function<void()> action) {
    return new Button(label, std::move(action), Button::Look::quiet);
  };
  to_list_ = quiet(Text::tr("Back to the list"), [this] { views_.turn_to(*list_); });
  to_list_->hide();
  Button* paste =
      quiet(Text::tr("Paste"), [this] { show_text(QGuiApplication::clipboard()->text()); });
  Button* open = quiet(Text::tr("Open a file…"), shell.choose_file);
  Button* cancel = quiet(Text::tr("Cancel"), [this] {
    reading_.cancel();
    reading_row_->hide();
  });
  reading_row_ = group(row(8, {new Label(Text::tr("Reading…")), cancel, Stretch{}}));
  reading_row_->hide();
  auto* title = new Label(Text::tr("Enter your own"), Type::title);
  return column(4, {flow(4, {{title, 1}, to_list_, group(columns(0, 0, {paste, open}))}),
                    reading_row_, error_});
}

void EnterPage::read(const Collection& collection, const QString& name, const Failure& failure) {
  error_->say({});
  reading_row_->show();
  views_.turn_to(*editor_);
  reading_.start(
      [collection](const std::stop_token& stop) { return collection.items({.count = 2}, stop); },
      [this, collection, name, failure](const Result<std::vector<Collection::Item>>& first) {
        reading_row_->hide();
        if (first && first->size() > 1) {
          list_->open(collection, name);
          to_list_->show();
          views_.turn_to(*list_);
        } else if (first && first->front().entry.puzzle) {
          editor_->load(first->front().entry);
          to_list_->hide();
        } else {
          const Error& error = first ? first->front().entry.puzzle.error() : first.error();
          error_->say(failure(translated(error.message)));
        }
      });
}

}  // namespace ninefold::desktop

#include "client/desktop/paper/export_bar.hpp"

#include <QFileDialog>
#include <QPrintDialog>
#include <QPrinter>
#include <QRegularExpression>
#include <QStandardPaths>
#include <utility>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/pages.hpp"
#include "client/desktop/widgets/reflow.hpp"
#include "client/desktop/widgets/shortcuts.hpp"

namespace ninefold::desktop {
namespace {

QString file_name_for(const Booklet& booklet, FileType type) {
  constexpr int longest = 60;
  static const QRegularExpression unfit(R"(^\.|[/\\:*?"<>|])");
  return booklet.heading().left(longest).replace(unfit, "-") + '.' + suffix_of(type);
}

}  // namespace

ExportBar::ExportBar(Offer offer, std::function<Booklet()> booklet)
    : booklet_(std::move(booklet)),
      folder_(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)),
      buttons_(group(flow(8, {}))),
      cancel_(new Button(
          Text::tr("Cancel"),
          [this] {
            sending_.cancel();
            present(Text::tr("Cancelled."), &Theme::quiet);
          },
          Button::Look::quiet, Button::Height::small)) {
  const auto print = [this] { ask_for_printer(); };
  const auto save = [this](FileType type) { return [this, type] { ask_for_file(type); }; };
  QLayout& buttons = *buttons_->layout();
  buttons.addWidget(
      new Button(Text::tr("Save PDF…"), save(FileType::pdf),
                 offer == Offer::booklet ? Button::Look::primary : Button::Look::plain));
  buttons.addWidget(new Button(Text::tr("Print…"), print));
  for (const FileType type : {FileType::png, FileType::svg, FileType::json}) {
    if (offer == Offer::one_puzzle || type == FileType::json) {
      auto* button = new Button(suffix_of(type).toUpper() + "…", save(type), Button::Look::quiet);
      button->setAccessibleName(Text::tr("Save as %1").arg(suffix_of(type).toUpper()));
      buttons.addWidget(button);
    }
  }
  add_shortcut(*buttons_, {QKeySequence::Print}, Text::tr("Print"), print);
  add_shortcut(*buttons_, {QKeySequence::Save}, Text::tr("Save a PDF"), save(FileType::pdf));
  setLayout(column(8, {row(8, {{outcome_, 1}, cancel_}), buttons_}));
  clear_outcome();
}

void ExportBar::set_ready(bool ready) {
  ready_ = ready;
  buttons_->setEnabled(ready_ && !sending_.running());
}

void ExportBar::clear_outcome() {
  if (!sending_.running()) {
    present({}, &Theme::quiet);
  }
}

void ExportBar::ask_for_file(FileType type) {
  const Booklet booklet = booklet_();
  const QString suffix = suffix_of(type);
  auto* dialog = new QFileDialog(this, Text::tr("Save as %1").arg(suffix.toUpper()),
                                 QDir(folder_).exists() ? folder_ : QDir::homePath(),
                                 QString("%1 (*.%2)").arg(suffix.toUpper(), suffix));
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setAcceptMode(QFileDialog::AcceptSave);
  dialog->setDefaultSuffix(suffix);
  dialog->selectFile(file_name_for(booklet, type));
  connect(dialog, &QFileDialog::fileSelected, this, [this, booklet, type](const QString& path) {
    folder_ = QFileInfo(path).absolutePath();
    send([booklet, named = file_type_of(path).value_or(type),
          path](const std::stop_token& stop) { return save_booklet(booklet, named, path, stop); },
         Text::tr("Saved as %1.").arg(QFileInfo(path).fileName()));
  });
  dialog->open();
}

void ExportBar::ask_for_printer() {
  const Booklet booklet = booklet_();
  const auto printer = std::make_shared<QPrinter>(QPrinter::HighResolution);
  printer->setDocName(booklet.heading());
  printer->setPageSize(page_size(booklet.paper));
  printer->setColorMode(QPrinter::GrayScale);
  auto* dialog = new QPrintDialog(printer.get(), this);
  dialog->setAttribute(Qt::WA_DeleteOnClose);
  dialog->setMinMax(1, page_count(booklet));
  // The connection owns the printer for as long as the dialog lives.
  connect(dialog, &QDialog::accepted, this, [this, booklet, printer] {
    send([booklet,
          printer](const std::stop_token& stop) { return print_booklet(booklet, *printer, stop); },
         Text::tr("Sent to the printer."));
  });
  dialog->QDialog::open();
}

void ExportBar::send(std::function<Result<>(const std::stop_token&)> work, const QString& success) {
  sending_.start(std::move(work), [this, success](const Result<>& sent) {
    present(sent ? success : QString::fromStdString(sent.error().message),
            sent ? &Theme::good : &Theme::wrong);
  });
  present(Text::tr("Setting the pages…"), &Theme::quiet);
}

void ExportBar::present(const QString& outcome, Ink ink) {
  outcome_->set_ink(ink);
  outcome_->say(outcome);
  cancel_->setVisible(sending_.running());
  set_ready(ready_);
}

}  // namespace ninefold::desktop

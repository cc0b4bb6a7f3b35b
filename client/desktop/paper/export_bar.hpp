#pragma once

#include <QWidget>
#include <cstdint>
#include <functional>
#include <memory>
#include <stop_token>

#include "client/desktop/paper/output.hpp"
#include "client/desktop/widgets/button.hpp"
#include "client/desktop/widgets/label.hpp"
#include "client/desktop/work/job.hpp"

namespace ninefold::desktop {

/// The buttons that print a booklet or save it as a file, and a line that says how that went. The
/// work is done off the GUI thread, and can be cancelled.
class ExportBar : public QWidget {
public:
  enum class Offer : std::uint8_t {
    one_puzzle,  ///< Every type of file.
    booklet,     ///< No pictures. The PDF is the page's main action.
  };

  /// `booklet` is asked at the moment that a button is pressed.
  ExportBar(Offer offer, std::function<Booklet()> booklet);

  /// Whether there is something to print or save.
  void set_ready(bool ready);
  void clear_outcome();

private:
  void ask_for_file(FileType type);
  void ask_for_printer();
  void send(std::function<Result<>(const std::stop_token&)> work, const QString& success);
  void present(const QString& outcome, Ink ink);

  std::function<Booklet()> booklet_;
  bool ready_ = true;
  QString folder_;
  Job sending_;

  QWidget* buttons_;
  Label* outcome_ = paragraph();
  Button* cancel_;
};

}  // namespace ninefold::desktop

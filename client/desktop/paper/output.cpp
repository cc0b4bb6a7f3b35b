#include "client/desktop/paper/output.hpp"

#include <QBuffer>
#include <QFileInfo>
#include <QImage>
#include <QPainter>
#include <QPdfWriter>
#include <QPrinter>
#include <QSaveFile>
#include <QSvgGenerator>
#include <algorithm>
#include <numeric>
#include <vector>

#include "client/desktop/language/text.hpp"
#include "client/desktop/paper/pages.hpp"
#include "client/desktop/paper/poster.hpp"
#include "engine/formats/writer.hpp"

namespace ninefold::desktop {
namespace {

Error output_fault(Error::Code code, const QString& sentence) {
  return {code, sentence.toStdString()};
}

std::vector<int> every_page(const Booklet& booklet) {
  std::vector<int> pages(page_count(booklet));
  std::iota(pages.begin(), pages.end(), 0);
  return pages;
}

/// False if the device fails, or on a stop.
bool draw_pages(QPainter& painter, QPagedPaintDevice& device, const Booklet& booklet,
                const std::vector<int>& pages, const std::stop_token& stop) {
  return painter.isActive() && std::ranges::all_of(pages, [&](int page) {
           if (stop.stop_requested() || (page != pages.front() && !device.newPage())) {
             return false;
           }
           draw_page(painter, QRectF(0, 0, device.width(), device.height()), booklet, page);
           return true;
         });
}

bool write_pdf(QIODevice& file, const Booklet& booklet, const std::stop_token& stop) {
  QPdfWriter pdf(&file);
  pdf.setTitle(booklet.heading());
  pdf.setCreator("Ninefold");
  pdf.setPageLayout({page_size(booklet.paper), QPageLayout::Portrait, QMarginsF()});
  QPainter painter(&pdf);
  return draw_pages(painter, pdf, booklet, every_page(booklet), stop);
}

bool write_png(QIODevice& file, const Booklet& booklet) {
  constexpr int dots_per_metre = 11'811;  // 300 to the inch.
  QImage image(poster_size(booklet), QImage::Format_RGB32);
  QPainter painter(&image);
  draw_poster(painter, booklet);
  painter.end();
  image.setDotsPerMeterX(dots_per_metre);
  image.setDotsPerMeterY(dots_per_metre);
  return image.convertToFormat(QImage::Format_Grayscale8).save(&file, "PNG");
}

bool write_svg(QIODevice& file, const Booklet& booklet) {
  QSvgGenerator svg;
  svg.setOutputDevice(&file);
  svg.setResolution(300);
  svg.setSize(poster_size(booklet));
  svg.setViewBox(QRect(QPoint(), svg.size()));
  // Qt 6.4 writes these as they are.
  svg.setTitle(booklet.heading().toHtmlEscaped());
  svg.setDescription("Ninefold");
  QPainter painter(&svg);
  draw_poster(painter, booklet);
  return painter.end();
}

bool write_json(QIODevice& file, const Booklet& booklet) {
  return std::ranges::all_of(booklet.puzzles, [&](const PrintedPuzzle& printed) {
    const auto text = formats::write(printed.puzzle, formats::Format::json,
                                     {.solution = printed.solution, .level = printed.level});
    return file.write(QByteArray::fromStdString(*text)) >= 0;
  });
}

bool write_as(FileType type, QIODevice& file, const Booklet& booklet, const std::stop_token& stop) {
  switch (type) {
    case FileType::pdf: return write_pdf(file, booklet, stop);
    case FileType::png: return write_png(file, booklet);
    case FileType::svg: return write_svg(file, booklet);
    case FileType::json: break;
  }
  return write_json(file, booklet);
}

}  // namespace

QString suffix_of(FileType type) {
  switch (type) {
    case FileType::pdf: return "pdf";
    case FileType::png: return "png";
    case FileType::svg: return "svg";
    case FileType::json: break;
  }
  return "json";
}

std::optional<FileType> file_type_of(const QString& path) {
  const auto* found =
      std::ranges::find(all_file_types, QFileInfo(path).suffix().toLower(), suffix_of);
  return found == all_file_types.end() ? std::nullopt : std::optional(*found);
}

Result<> save_booklet(const Booklet& booklet, FileType type, const QString& path,
                      const std::stop_token& stop) {
  if ((type == FileType::png || type == FileType::svg) &&
      booklet.puzzles.size() > most_poster_puzzles) {
    return output_fault(Error::Code::unsupported,
                        Text::tr("One picture holds up to %1 puzzles, and there are %2. A PDF "
                                 "holds any number.")
                            .arg(most_poster_puzzles)
                            .arg(booklet.puzzles.size()));
  }
  // By way of memory, since Qt 6.4's writers and `commit` all overlook a disk that fills up.
  QBuffer content;
  content.open(QIODevice::WriteOnly);
  QSaveFile file(path);
  if (file.open(QIODevice::WriteOnly) && write_as(type, content, booklet, stop) &&
      !stop.stop_requested() && file.write(content.data()) == content.size() && file.flush() &&
      file.commit()) {
    return {};
  }
  if (stop.stop_requested()) {
    return output_fault(Error::Code::cancelled, Text::tr("Nothing was saved."));
  }
  return output_fault(Error::Code::unavailable,
                      Text::tr("Cannot write %1: %2.").arg(path, file.errorString()));
}

Result<> print_booklet(const Booklet& booklet, QPrinter& printer, const std::stop_token& stop) {
  std::vector<int> pages = every_page(booklet);
  if (const QPageRanges wanted = printer.pageRanges(); !wanted.isEmpty()) {
    std::erase_if(pages, [&](int page) { return !wanted.contains(page + 1); });
  }
  if (pages.empty()) {
    return output_fault(Error::Code::invalid, Text::tr("There is no such page to print."));
  }
  if (printer.pageOrder() == QPrinter::LastPageFirst) {
    std::ranges::reverse(pages);
  }
  // Pages bring their own margins, which are wider than any printer's.
  printer.setFullPage(true);
  QPainter painter(&printer);
  if (draw_pages(painter, printer, booklet, pages, stop) && painter.end() &&
      printer.printerState() != QPrinter::Error) {
    return {};
  }
  printer.abort();
  return output_fault(Error::Code::unavailable, Text::tr("The printer did not take the pages."));
}

}  // namespace ninefold::desktop

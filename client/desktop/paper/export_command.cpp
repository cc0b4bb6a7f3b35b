#include "client/desktop/paper/export_command.hpp"

#include <QFile>
#include <QGuiApplication>
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <variant>

#include <CLI/CLI.hpp>

#include "client/desktop/language/language.hpp"
#include "client/desktop/paper/export_input.hpp"
#include "client/desktop/paper/output.hpp"
#include "engine/version.hpp"

namespace ninefold::desktop {
namespace {

constexpr const char* export_examples = R"(Examples:
  ninefold export sunday.sdk --output sunday.pdf
  ninefold export killer.json --output killer.svg
  ninefold export ninefold://puzzle/DATA --progress --output so-far.png
  ninefold-puzzle generate --count 24 --level hard |
    ninefold export --per-page 4 --solutions --title "Club night" --output club.pdf)";

struct ExportRequest {
  ExportInput input;
  std::string output;
  std::string title;
  std::string paper;
  int per_page = 1;
};

std::string check_ending(const std::string& path) {
  return file_type_of(QString::fromStdString(path))
             ? ""
             : "the name must end in .pdf, .png, .svg or .json, and " + path + " does not";
}

/// What to do or, once help, the version or a usage error has been printed, the exit code.
std::variant<ExportRequest, int> read_export_request(int argc, char** argv) {
  constexpr int usage_error = 2;
  ExportRequest request;
  CLI::App app("Writes puzzles as a PDF, a picture or JSON, in black on white. Needs no display.",
               "ninefold export");
  app.set_version_flag("--version", "ninefold " + std::string(version()));
  app.add_option("FILE", request.input.sources,
                 "Files in any format, or links. None, or -, is standard input")
      ->type_name("");
  app.add_option("-o,--output", request.output, "Ends in .pdf, .png, .svg or .json")
      ->required()
      ->check(check_ending)
      ->type_name("OUT");
  app.add_option("--per-page", request.per_page, "Puzzles on a page of a PDF (default 1)")
      ->check(CLI::IsMember(std::vector(puzzles_per_page.begin(), puzzles_per_page.end())))
      ->type_name("N");
  app.add_flag("--solutions", request.input.solutions, "Add the solutions, after the puzzles");
  app.add_flag("--progress", request.input.progress, "Draw the digits and notes that a link holds");
  app.add_option("--paper", request.paper, "The paper of a PDF (default: that of your country)")
      ->transform(CLI::IsMember({"a4", "letter"}, CLI::ignore_case))
      ->type_name("PAPER");
  app.add_option("--title", request.title, "At the head of every page")->type_name("TEXT");
  app.footer(export_examples);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& stop) {
    return app.exit(stop) == 0 ? EXIT_SUCCESS : usage_error;
  }
  return request;
}

/// As it starts, Qt warns of what a desktop session would have, such as XDG_RUNTIME_DIR.
void print_only_fatal(QtMsgType type, const QMessageLogContext& /*context*/, const QString& text) {
  if (type == QtFatalMsg) {
    std::cerr << text.toStdString() << '\n';
  }
}

int carry_out_export(const ExportRequest& request) {
  auto puzzles = read_for_export(request.input, std::cerr);
  if (!puzzles) {
    return EXIT_FAILURE;
  }
  Booklet booklet{.title = QString::fromStdString(request.title),
                  .puzzles = std::move(*puzzles),
                  .paper = usual_paper(),
                  .per_page = request.per_page};
  if (!request.paper.empty()) {
    booklet.paper = request.paper == "letter" ? Paper::letter : Paper::a4;
  }
  const QString path = QFile::decodeName(request.output.c_str());
  if (const auto saved = save_booklet(booklet, *file_type_of(path), path); !saved) {
    std::cerr << saved.error().message << '\n';
    return EXIT_FAILURE;
  }
  return EXIT_SUCCESS;
}

}  // namespace

int run_export(int argc, char** argv) {
  const auto request = read_export_request(argc - 1, argv + 1);
  if (const int* exit_code = std::get_if<int>(&request)) {
    return *exit_code;
  }
  // Fonts need an application object, which must not look for a display even if one is named.
  qputenv("QT_QPA_PLATFORM", "offscreen");
  qunsetenv("QT_QPA_PLATFORMTHEME");
  int only_the_program = 1;
  const QtMessageHandler usual = qInstallMessageHandler(print_only_fatal);
  const QGuiApplication application(only_the_program, argv);
  qInstallMessageHandler(usual);
  speak(Language::system);
  return carry_out_export(std::get<ExportRequest>(request));
}

}  // namespace ninefold::desktop

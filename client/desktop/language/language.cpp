#include "client/desktop/language/language.hpp"

#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>
#include <algorithm>
#include <memory>

#include "client/desktop/language/text.hpp"

// A static library's resources are linked only if named, and Qt's macro works in no namespace.
static void link_catalogues() {  // NOLINT(misc-use-anonymous-namespace)
  Q_INIT_RESOURCE(catalogues);
}

namespace ninefold::desktop {
namespace {

constexpr QLatin1StringView own_translator("ninefold");

QString code_of(Language language) {
  return QString::fromLatin1(QByteArrayView(language_names.at(static_cast<std::size_t>(language))));
}

void install_catalogue(const QString& name, const QString& folder) {
  auto translator = std::make_unique<QTranslator>();
  if (translator->load(name, folder)) {
    translator->setObjectName(own_translator);
    translator->setParent(QCoreApplication::instance());
    QCoreApplication::installTranslator(translator.release());
  }
}

}  // namespace

std::optional<Language> language_named(std::string_view word) {
  const auto* found = std::ranges::find(language_names, word);
  if (found == language_names.end()) {
    return std::nullopt;
  }
  return static_cast<Language>(found - language_names.begin());
}

QString language_text(Language language) {
  switch (language) {
    case Language::system: break;
    case Language::english: return "English";
    case Language::german: return Text::tr("Deutsch (model-translated)");
  }
  return Text::tr("Same as the system");
}

Language language_for(const QStringList& wishes) {
  for (const QString& wish : wishes) {
    const auto language = language_named(wish.section('-', 0, 0).toStdString());
    if (language && language != Language::system) {
      return *language;
    }
  }
  return Language::english;
}

void speak(Language language) {
  link_catalogues();
  const QLocale system = QLocale::system();
  const Language usual = language_for(system.uiLanguages());
  const QString code = code_of(language == Language::system ? usual : language);

  // The system's locale knows the region too, so Swiss numbers and British dates stay as they are.
  const QLocale plain(code);
  QLocale::setDefault(system.language() == plain.language() ? system : plain);

  qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator*>(own_translator));
  install_catalogue("qtbase_" + code, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
  install_catalogue("ninefold_" + code, ":/language");
}

}  // namespace ninefold::desktop

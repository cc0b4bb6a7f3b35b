#include "client/desktop/visit/storage.hpp"

#include <QSettings>
#include <QStandardPaths>
#include <algorithm>
#include <utility>

#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {
namespace {

/// Later versions only add keys, and a write keeps the keys that it does not know.
constexpr int settings_version = 1;

Preferences read_preferences(const QString& file) {
  const QSettings settings(file, QSettings::IniFormat);
  const auto word = [&](const char* key) { return settings.value(key).toString().toStdString(); };
  const Preferences usual;
  return {.appearance = appearance_named(word("theme")).value_or(usual.appearance),
          .motion = settings.value("motion", usual.motion).toBool(),
          .level = level_named(word("level")).value_or(usual.level)};
}

Result<> write_preferences(const QString& file, const Preferences& old, const Preferences& now) {
  QSettings settings(file, QSettings::IniFormat);
  settings.setValue("version", std::max(settings.value("version").toInt(), settings_version));
  if (now.appearance != old.appearance) {
    settings.setValue("theme", from_utf8(appearance_names[static_cast<int>(now.appearance)]));
  }
  if (now.motion != old.motion) {
    settings.setValue("motion", now.motion);
  }
  if (now.level != old.level) {
    settings.setValue("level", from_utf8(name(now.level)));
  }
  settings.sync();
  if (settings.status() == QSettings::AccessError) {
    return Error{Error::Code::unavailable,
                 "Your settings cannot be saved, as " + file.toStdString() + " is not writable."};
  }
  return {};
}

}  // namespace

Storage::Storage(Result<client::Memory> memory, QString settings_file)
    : memory_(std::move(memory)),
      settings_file_(std::move(settings_file)),
      preferences_(read_preferences(settings_file_)) {
  writer_.setMaxThreadCount(1);
  if (const auto loaded = memory_ ? memory_->load() : memory_.error()) {
    remembered_ = loaded->remembered;
    early_trouble_ = from_utf8(loaded->warning);
  } else {
    early_trouble_ = from_utf8(loaded.error().message);
  }
}

QString Storage::standard_settings_file() {
  return QStandardPaths::writableLocation(QStandardPaths::GenericConfigLocation) +
         "/ninefold/desktop.ini";
}

void Storage::on_trouble(Complaint complain) {
  complain_ = std::move(complain);
  if (!early_trouble_.isEmpty()) {
    complain_(std::exchange(early_trouble_, {}));
  }
}

void Storage::remember(const client::KnownServer& server) {
  remembered_.use(server);
  if (memory_) {
    write([memory = *memory_, server]() -> Result<> {
      const auto stored = memory.update([&](client::Remembered& all) { all.use(server); });
      return stored ? Result<>() : stored.error();
    });
  }
}

void Storage::prefer(const Preferences& preferences) {
  write([file = settings_file_, old = preferences_, preferences] {
    return write_preferences(file, old, preferences);
  });
  preferences_ = preferences;
}

void Storage::write(std::function<Result<>()> job) {
  writer_.start([this, job = std::move(job)] {
    if (const Result<> written = job(); !written) {
      QMetaObject::invokeMethod(
          this, [this, sentence = from_utf8(written.error().message)] { complain_(sentence); });
    }
  });
}

}  // namespace ninefold::desktop

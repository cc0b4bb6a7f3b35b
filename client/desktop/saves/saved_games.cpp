#include "client/desktop/saves/saved_games.hpp"

#include <QEventLoop>
#include <QGuiApplication>
#include <QStringList>
#include <chrono>

#include "client/core/saves/bin.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/saves/courier.hpp"
#include "client/desktop/saves/race_note_keeper.hpp"

namespace ninefold::desktop {
namespace {

constexpr std::chrono::seconds pause_before_saving_again{3};
constexpr std::chrono::seconds longest_wait_to_close{2};
constexpr int most_notices_shown = 2;

}  // namespace

SavedGames::SavedGames(const std::filesystem::path& data_folder, Complaint complain)
    : complain_(std::move(complain)),
      courier_(std::make_unique<Courier>(
          list_,
          [this](Work work, std::function<void()> done) {
            on_disk(std::move(work), std::move(done));
          },
          [this] { tell_watchers(); })),
      race_notes_(std::make_unique<RaceNoteKeeper>(data_folder, complain_)),
      folder_(data_folder / "games") {
  retry_.setSingleShot(true);
  retry_.callOnTimeout([this] { write(); });
  // The player may have been in another window.
  QObject::connect(qGuiApp, &QGuiApplication::applicationStateChanged, &retry_,
                   [this](Qt::ApplicationState state) {
                     if (state == Qt::ApplicationActive) {
                       reload();
                     }
                   });
  on_disk(client::tidy_games);
}

SavedGames::~SavedGames() {
  // Otherwise the folder is left alone: damage that was found now could be reported to nobody.
  if (!waiting_.empty() || trouble_) {
    write();
  }
}

void SavedGames::keep(client::GameState game) {
  const std::string id = game.id;
  waiting_.insert_or_assign(id, std::move(game));
  if (writes_under_way_ == 0) {
    write();
  }
}

void SavedGames::write() {
  ++writes_under_way_;
  const auto outcome = std::make_shared<Result<>>();
  on_disk(
      [this, outcome, games = std::exchange(waiting_, {}), owner = courier_->owner()](
          client::SaveFolder&, client::WallTime now) mutable {
        for (auto& [id, game] : games) {
          sittings_.keep(std::move(game), owner);
        }
        *outcome = sittings_.write(now);
      },
      [this, outcome] { wrote(*outcome); });
}

void SavedGames::wrote(const Result<>& outcome) {
  if (outcome) {
    retry_.stop();
    trouble_.reset();
  } else {
    retry_.start(pause_before_saving_again);
    trouble_ = outcome.error().message;
  }
  if (--writes_under_way_ == 0 && !waiting_.empty()) {
    write();
  }
}

void SavedGames::assist(const Puzzle& puzzle) {
  // The game in play goes first, or its save would change under it.
  write();
  on_disk([this, puzzle](client::SaveFolder&, client::WallTime) { sittings_.assist(puzzle); });
  write();
}

void SavedGames::resume(const std::string& id, QObject* asker,
                        std::function<void(const client::GameState&)> play) {
  open_chosen([id](client::SaveFolder&) { return id; }, asker,
              [play = std::move(play)](const std::optional<client::GameState>& game) {
                if (game) {
                  play(*game);
                }
              });
}

void SavedGames::begin(client::GameState game, QObject* asker,
                       std::function<void(const client::GameState&)> play) {
  write();
  const auto chosen = std::make_shared<client::GameState>(std::move(game));
  on_disk(
      [this, chosen](client::SaveFolder&, client::WallTime) { *chosen = sittings_.begin(*chosen); },
      [chosen, asker = QPointer(asker), play = std::move(play)] {
        if (asker) {
          play(*chosen);
        }
      });
}

void SavedGames::open_latest(QObject* asker, Opened done) {
  open_chosen(
      [](client::SaveFolder& folder) {
        const auto latest = client::latest_unfinished(folder.list());
        return latest ? std::optional(latest->game.id) : std::nullopt;
      },
      asker, std::move(done));
}

void SavedGames::open_chosen(std::function<std::optional<std::string>(client::SaveFolder&)> choose,
                             QObject* asker, Opened done) {
  write();
  const auto game = std::make_shared<std::optional<client::GameState>>();
  on_disk(
      [this, game, choose = std::move(choose)](client::SaveFolder& folder, client::WallTime) {
        if (const auto id = choose(folder)) {
          if (auto opened = sittings_.open(*id)) {
            *game = *std::move(opened);
          } else {
            folder.notify(opened.error().message);
          }
        }
      },
      [game, asker = QPointer(asker), done = std::move(done)] {
        if (asker) {
          done(std::move(*game));
        }
      });
}

void SavedGames::remove(const std::string& id) {
  edit([id](auto& folder, auto now) { return client::delete_game(folder, id, now); });
}

void SavedGames::restore(const std::string& id) {
  edit([id](auto& folder, auto now) { return client::restore_game(folder, id, now); });
}

void SavedGames::discard(const std::string& game_id) {
  edit([this, game_id](auto&, auto now) { return sittings_.discard(game_id, now); });
}

void SavedGames::adopt_all() {
  if (const auto owner = courier_->owner()) {
    edit([owner](auto& folder, auto) { return client::tethers::adopt_all(folder, *owner); });
  }
}

void SavedGames::edit(std::function<Result<>(client::SaveFolder&, client::WallTime)> change) {
  // Or a move that was still waiting would bring a deleted game back.
  write();
  on_disk([change = std::move(change)](client::SaveFolder& folder, client::WallTime now) {
    if (const Result<> changed = change(folder, now); !changed) {
      folder.notify(changed.error().message);
    }
  });
}

void SavedGames::reload() {
  on_disk([](client::SaveFolder&, client::WallTime) {});
}

void SavedGames::watch(QObject* watcher, std::function<void()> changed) {
  std::erase_if(watchers_, [](const auto& entry) { return entry.first.isNull(); });
  watchers_.emplace_back(watcher, std::move(changed));
}

void SavedGames::follow(Visit* visit) {
  courier_->follow(visit);
  race_notes_->follow(visit);
}

void SavedGames::finish_writing() {
  linger_while([this] { return writes_under_way_ > 0; });
}

void SavedGames::finish_sending() {
  courier_->hurry();
  linger_while([this] { return courier_->sending() || (courier_->owner() && busy()); });
}

void SavedGames::linger_while(const std::function<bool()>& under_way) {
  QEventLoop loop;
  QTimer::singleShot(longest_wait_to_close, &loop, &QEventLoop::quit);
  watch(&loop, [&] {
    if (!under_way()) {
      loop.quit();
    }
  });
  if (under_way()) {
    loop.exec(QEventLoop::ExcludeUserInputEvents);
  }
}

void SavedGames::on_disk(Work work, std::function<void()> done) {
  ++unanswered_;
  disk_.run(
      [this, work = std::move(work)] {
        work(folder_, std::chrono::floor<client::Millis>(std::chrono::system_clock::now()));
        client::SaveList list = folder_.list();
        return std::pair(std::move(list), folder_.take_notices());
      },
      [this, done = std::move(done)](auto answer) {
        --unanswered_;
        list_ = std::move(answer.first);
        if (done) {
          done();
        }
        report(answer.second);
        courier_->advance();
        tell_watchers();
      });
}

void SavedGames::report(const std::vector<std::string>& notices) {
  QStringList lines;
  for (const std::string& notice : notices) {
    lines << translated(notice);
  }
  if (const auto more = static_cast<int>(lines.size()) - most_notices_shown; more > 0) {
    lines.resize(most_notices_shown);
    lines << Text::tr("There is such news of %n more saved game(s).", nullptr, more);
  }
  if (!lines.isEmpty()) {
    complain_(lines.join('\n'));
  }
}

void SavedGames::tell_watchers() {
  // A copy, as a watcher may add another.
  for (const auto& [watcher, changed] : std::vector(watchers_)) {
    if (watcher) {
      changed();
    }
  }
}

}  // namespace ninefold::desktop

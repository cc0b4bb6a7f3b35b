#include "client/core/saves/save_folder.hpp"

#include <algorithm>
#include <tuple>

#include <fmt/core.h>

#include "client/core/saves/save_format.hpp"
#include "proto/game_id.hpp"
#include "proto/limits.hpp"

namespace ninefold::client {
namespace {

constexpr std::string_view save_extension = ".save";

std::vector<std::string> game_ids_in(const std::filesystem::path& folder) {
  std::vector<std::string> ids;
  std::error_code fault;
  for (std::filesystem::directory_iterator entry(folder, fault), end; !fault && entry != end;
       entry.increment(fault)) {
    std::string id = entry->path().stem().string();
    if (entry->path().extension() == save_extension && proto::is_game_id(id)) {
      ids.push_back(std::move(id));
    }
  }
  return ids;
}

std::shared_ptr<const Save> as_listed(Save save) {
  save.game.history = {};
  return std::make_shared<const Save>(std::move(save));
}

}  // namespace

SaveList SaveFolder::Turn::list() {
  std::map<std::string, Seen> seen;
  SaveList saves;
  for (const std::string& id : game_ids_in(folder_.path_)) {
    const auto fingerprint = private_files::fingerprint(folder_.file_of(id));
    if (!fingerprint) {
      continue;
    }
    const auto known = folder_.seen_.find(id);
    const bool same = known != folder_.seen_.end() && known->second.fingerprint == *fingerprint;
    const Seen& file = seen[id] = {*fingerprint, same ? known->second.save : glance(id)};
    if (file.save) {
      saves.push_back(file.save);
    }
  }
  folder_.seen_ = std::move(seen);
  std::ranges::sort(saves, std::greater(),
                    [](const auto& save) { return std::tie(save->saved_at, save->game.id); });
  return saves;
}

std::shared_ptr<const Save> SaveFolder::Turn::glance(const std::string& id) {
  auto save = read(id);
  if (!save) {
    folder_.notify(save.error().message);
  }
  if (!save || !*save) {
    return nullptr;
  }
  return as_listed(**std::move(save));
}

Result<std::optional<Save>> SaveFolder::Turn::read(const std::string& id) {
  const std::filesystem::path file = folder_.file_of(id);
  const auto bytes = private_files::read(file, proto::max_save_size);
  if (!bytes) {
    return bytes.error();
  }
  if (!*bytes) {
    return {std::nullopt};
  }
  auto save = decode_save(**bytes);
  if (save) {
    // The file's name decides, so that a copy under another name is a game of its own.
    save->game.id = id;
    return {*std::move(save)};
  }
  if (save.error().code == Error::Code::unsupported) {
    return Error{Error::Code::unsupported,
                 fmt::format("The saved game {} needs a newer version of Ninefold, and is left as "
                             "it is.",
                             file.string())};
  }
  const auto aside = private_files::set_aside(file);
  if (!aside) {
    return aside.error();
  }
  folder_.notify(
      fmt::format("A saved game was damaged, and is set aside as {}.", aside->filename().string()));
  return {std::nullopt};
}

Result<> SaveFolder::Turn::write(Save save) {
  const std::string id = save.game.id;
  const std::filesystem::path file = folder_.file_of(id);
  if (auto replaced = private_files::replace(file, encode_save(save)); !replaced) {
    return replaced;
  }
  // The lock is still held, so the file is the one just written, and need not be read to be listed.
  if (const auto fingerprint = private_files::fingerprint(file)) {
    folder_.seen_[id] = {*fingerprint, as_listed(std::move(save))};
  }
  return {};
}

void SaveFolder::Turn::erase(const std::string& id) {
  std::error_code stays_for_next_time;
  std::filesystem::remove(folder_.file_of(id), stays_for_next_time);
}

std::filesystem::path SaveFolder::file_of(const std::string& id) const {
  return path_ / (id + std::string(save_extension));
}

Result<SaveFolder::Turn> SaveFolder::take_turn() {
  auto lock = private_files::lock(path_);
  if (!lock) {
    return lock.error();
  }
  return Turn(*this, *std::move(lock));
}

SaveList SaveFolder::list() {
  if (std::error_code unknown; !std::filesystem::exists(path_, unknown) && !unknown) {
    return {};
  }
  auto turn = take_turn();
  if (!turn) {
    notify(turn.error().message);
    return {};
  }
  return turn->list();
}

Result<> SaveFolder::edit(const std::string& id, const std::function<void(Save&)>& change) {
  auto turn = take_turn();
  if (!turn) {
    return turn.error();
  }
  auto save = turn->read(id);
  if (!save || !*save) {
    return save ? Result<>() : save.error();
  }
  change(**save);
  return turn->write(**std::move(save));
}

void SaveFolder::notify(std::string sentence) {
  if (std::ranges::find(notices_, sentence) == notices_.end()) {
    notices_.push_back(std::move(sentence));
  }
}

}  // namespace ninefold::client

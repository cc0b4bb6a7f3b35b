#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/memory/private_files.hpp"
#include "client/core/saves/save.hpp"

namespace ninefold::client {

/// A file for each saved game, which several programs may use at once. A damaged one is set aside,
/// and one from a newer release is left alone. Every call waits for the disk, on one thread at a
/// time.
class SaveFolder {
public:
  /// The folder, while no other program can change it.
  class Turn {
  public:
    [[nodiscard]] SaveList list();
    /// Nothing for a game that is missing, or was damaged.
    Result<std::optional<Save>> read(const std::string& id);
    /// Whole or not at all.
    Result<> write(Save save);
    void erase(const std::string& id);

  private:
    friend SaveFolder;
    Turn(SaveFolder& folder, private_files::Descriptor lock)
        : folder_(folder), lock_(std::move(lock)) {}

    [[nodiscard]] std::shared_ptr<const Save> glance(const std::string& id);

    SaveFolder& folder_;
    private_files::Descriptor lock_;
  };

  /// It is made when it is first written to.
  explicit SaveFolder(std::filesystem::path path) : path_(std::move(path)) {}

  [[nodiscard]] std::filesystem::path file_of(const std::string& id) const;

  /// A thread must hold one turn at a time, and call neither `list` nor `edit` meanwhile.
  Result<Turn> take_turn();
  /// Reads only the files that have changed since the last time.
  [[nodiscard]] SaveList list();
  /// Changes a save in one turn. A missing one is no failure.
  Result<> edit(const std::string& id, const std::function<void(Save&)>& change);

  /// Adds a sentence for the user, unless it is already waiting.
  void notify(std::string sentence);
  /// What the user should hear: of files that would not open, and of games kept twice.
  [[nodiscard]] std::vector<std::string> take_notices() { return std::exchange(notices_, {}); }

private:
  struct Seen {
    private_files::Fingerprint fingerprint;
    std::shared_ptr<const Save> save;  ///< Null for a file that would not open.
  };

  std::filesystem::path path_;
  std::map<std::string, Seen> seen_;
  std::vector<std::string> notices_;
};

}  // namespace ninefold::client

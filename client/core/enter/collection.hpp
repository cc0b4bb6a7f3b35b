#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <memory>
#include <stop_token>
#include <string>
#include <variant>
#include <vector>

#include "engine/formats/entry.hpp"

namespace ninefold::client {

/// The puzzles of a file or of a pasted text, in any format that `formats::Reader` knows. It holds
/// none of them, and reads from the start for each question, so a million cost no more memory than
/// one. Cheap to copy, and safe to share between threads.
class Collection {
public:
  /// A puzzle, or the reason that it cannot be read.
  struct Item {
    std::int64_t number = 0;  ///< Among all the items, from 1.
    formats::Entry entry;
  };

  struct Tally {
    std::int64_t items = 0;
    std::int64_t unreadable = 0;
  };

  /// A run of items.
  struct Span {
    std::int64_t skip = 0;
    int count = 0;
    bool only_unreadable = false;

    friend bool operator==(const Span&, const Span&) = default;
  };

  static Collection of_text(std::string text);
  static Collection of_file(std::filesystem::path path);

  /// Both fail if the file cannot be read, if the whole of it is no puzzle, or when cancelled.
  Result<std::vector<Item>> items(const Span& span, const std::stop_token& stop = {}) const;
  Result<Tally> tally(const std::stop_token& stop = {}) const;

private:
  using Source = std::variant<std::string, std::filesystem::path>;

  explicit Collection(Source source);

  /// Goes on for as long as `take` returns true.
  Result<> read(const std::stop_token& stop, const std::function<bool(Item&)>& take) const;

  std::shared_ptr<const Source> source_;
};

}  // namespace ninefold::client

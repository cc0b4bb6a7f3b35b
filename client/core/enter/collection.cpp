#include "client/core/enter/collection.hpp"

#include <cerrno>
#include <fstream>
#include <sstream>
#include <system_error>
#include <utility>

#include <fmt/core.h>

#include "engine/formats/reader.hpp"
#include "engine/overloaded.hpp"

namespace ninefold::client {
namespace {

using OpenedBytes = Result<std::unique_ptr<std::streambuf>>;

/// Ends early when asked to stop, since a reader can pass over gigabytes between two puzzles.
class StoppableBytes : public std::streambuf {
public:
  StoppableBytes(std::streambuf& source, std::stop_token stop)
      : source_(source), stop_(std::move(stop)) {}

  /// Why the bytes ended, if the disk failed.
  [[nodiscard]] std::error_code failure() const { return failure_; }

protected:
  int_type underflow() override {
    const std::streamsize count = stop_.stop_requested() || failure_ ? 0 : read_chunk();
    setg(chunk_.data(), chunk_.data(), chunk_.data() + count);
    return count == 0 ? traits_type::eof() : traits_type::to_int_type(chunk_.front());
  }

private:
  static constexpr int chunk_bytes = 1 << 16;

  std::streamsize read_chunk() {
    try {
      return source_.sgetn(chunk_.data(), chunk_bytes);
    } catch (const std::ios_base::failure& fault) {
      failure_ = fault.code();
      return 0;
    }
  }

  std::streambuf& source_;
  std::stop_token stop_;
  std::error_code failure_;
  std::vector<char> chunk_ = std::vector<char>(chunk_bytes);
};

OpenedBytes bytes_of_file(const std::filesystem::path& path) {
  const auto unopened = [](std::error_code cause) {
    return Error{Error::Code::unavailable, fmt::format("it cannot be opened: {}", cause.message())};
  };
  std::error_code cause;
  const std::filesystem::file_status status = std::filesystem::status(path, cause);
  if (cause) {
    return unopened(cause);
  }
  if (is_directory(status)) {
    return Error{Error::Code::invalid, "it is a folder; choose a file in it"};
  }
  // A pipe or a device cannot be read twice, and may never end.
  if (!is_regular_file(status)) {
    return Error{Error::Code::invalid, "it is not an ordinary file; save the puzzles in one"};
  }
  auto file = std::make_unique<std::filebuf>();
  if (file->open(path, std::ios::in | std::ios::binary) == nullptr) {
    return unopened({errno, std::generic_category()});
  }
  return {std::move(file)};
}

OpenedBytes bytes_of_text(const std::string& text) {
  return {std::make_unique<std::stringbuf>(text, std::ios::in)};
}

}  // namespace

Collection::Collection(Source source)
    : source_(std::make_shared<const Source>(std::move(source))) {}

Collection Collection::of_text(std::string text) {
  return Collection(std::move(text));
}

Collection Collection::of_file(std::filesystem::path path) {
  return Collection(std::move(path));
}

Result<std::vector<Collection::Item>> Collection::items(const Span& span,
                                                        const std::stop_token& stop) const {
  std::vector<Item> items;
  std::int64_t met = 0;
  const Result<> done = read(stop, [&](Item& item) {
    if ((!span.only_unreadable || !item.entry.puzzle) && ++met > span.skip) {
      items.push_back(std::move(item));
    }
    return std::ssize(items) < span.count;
  });
  if (!done) {
    return done.error();
  }
  return items;
}

Result<Collection::Tally> Collection::tally(const std::stop_token& stop) const {
  Tally tally;
  const Result<> done = read(stop, [&](const Item& item) {
    tally.items = item.number;
    tally.unreadable += item.entry.puzzle ? 0 : 1;
    return true;
  });
  if (!done) {
    return done.error();
  }
  return tally;
}

Result<> Collection::read(const std::stop_token& stop,
                          const std::function<bool(Item&)>& take) const {
  const OpenedBytes opened =
      std::visit(Overloaded{[](const std::string& text) { return bytes_of_text(text); },
                            [](const std::filesystem::path& path) { return bytes_of_file(path); }},
                 *source_);
  if (!opened) {
    return opened.error();
  }
  StoppableBytes bytes(**opened, stop);
  std::istream stream(&bytes);
  formats::Reader reader(stream);
  for (std::int64_t number = 1;; ++number) {
    std::optional<formats::Entry> entry = reader.next();
    if (stop.stop_requested()) {
      return Error{Error::Code::cancelled, "reading was cancelled"};
    }
    if (bytes.failure()) {
      return Error{Error::Code::unavailable,
                   fmt::format("reading it failed: {}", bytes.failure().message())};
    }
    if (entry && entry->line == 0) {
      return entry->puzzle.error();
    }
    if (!entry) {
      return {};
    }
    if (Item item{number, std::move(*entry)}; !take(item)) {
      return {};
    }
  }
}

}  // namespace ninefold::client

#pragma once

#include <functional>
#include <utility>

#include "client/core/memory/document.hpp"
#include "client/desktop/language/text.hpp"
#include "client/desktop/saves/disk_thread.hpp"
#include "client/desktop/visit/complaint.hpp"

namespace ninefold::desktop {

/// A Document as the GUI thread sees it: nothing here waits for the disk, but the destructor.
template <class T>
class Stored {
public:
  /// Starts to read. `changed` is called when the disk has answered, and `complain` when it failed.
  Stored(client::Document<T> document, std::function<void()> changed, Complaint complain)
      : document_(std::move(document)),
        changed_(std::move(changed)),
        complain_(std::move(complain)) {
    reload();
  }

  /// False until the first read has ended, well or badly. Until then the value begins as `T{}`.
  [[nodiscard]] bool loaded() const { return loaded_; }
  [[nodiscard]] const T& value() const { return value_; }

  /// Picks up what other windows have written.
  void reload() {
    ask([this] { return document_.load(); });
  }

  /// Applies `edit` to `value` at once, and on another thread to what the file holds by then, so
  /// that two windows add up. So `edit` runs twice, and must own what it captures.
  void change(std::function<void(T&)> edit) {
    edit(value_);
    ask([this, edit = std::move(edit)] { return document_.update(edit); });
  }

private:
  using Answer = Result<client::Loaded<T>>;

  void ask(std::function<Answer()> work) {
    ++unanswered_;
    disk_.run(std::move(work), [this](Answer answer) { hear(std::move(answer)); });
  }

  void hear(Answer answer) {
    loaded_ = true;
    // An earlier answer lacks the changes that are still on their way.
    if (--unanswered_ == 0 && answer) {
      value_ = std::move(answer->value);
    }
    if (const std::string& trouble = answer ? answer->warning : answer.error().message;
        !trouble.empty()) {
      complain_(translated(trouble));
    }
    changed_();
  }

  client::Document<T> document_;
  std::function<void()> changed_;
  Complaint complain_;
  T value_{};
  bool loaded_ = false;
  int unanswered_ = 0;
  DiskThread disk_;
};

}  // namespace ninefold::desktop

#include "client/desktop/visit/storage.hpp"

#include <utility>

#include "client/desktop/theme/wording.hpp"

namespace ninefold::desktop {

Storage::Storage(Result<client::Memory> memory) : memory_(std::move(memory)) {
  writer_.setMaxThreadCount(1);
  if (const auto loaded = memory_ ? memory_->load() : memory_.error()) {
    remembered_ = loaded->remembered;
    early_trouble_ = from_utf8(loaded->warning);
  } else {
    early_trouble_ = from_utf8(loaded.error().message);
  }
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

void Storage::write(std::function<Result<>()> job) {
  writer_.start([this, job = std::move(job)] {
    if (const Result<> written = job(); !written) {
      QMetaObject::invokeMethod(
          this, [this, sentence = from_utf8(written.error().message)] { complain_(sentence); });
    }
  });
}

}  // namespace ninefold::desktop

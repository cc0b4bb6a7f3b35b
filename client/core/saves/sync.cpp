#include "client/core/saves/sync.hpp"

#include <algorithm>
#include <utility>

#include "proto/game_id.hpp"
#include "proto/limits.hpp"

namespace ninefold::client {
namespace {

/// By the protocol's numbers, whatever quota the server claims.
bool within_quota(const wire::SaveList& list) {
  int games = 0;
  std::uint64_t bytes = 0;
  for (const wire::SaveEntry& entry : list.saves()) {
    games += entry.stamp() == 0 ? 0 : 1;
    bytes += entry.size();
  }
  return games <= proto::saves_per_account && bytes <= proto::save_bytes_per_account;
}

}  // namespace

Sync::Sync(Session& session, Owner owner, Hooks hooks)
    : session_(session), owner_(std::move(owner)), hooks_(std::move(hooks)) {}

template <class Body, class Then>
void Sync::ask(Request<Body> request, const std::string& id, Then then) {
  session_.ask(std::move(request), [this, alive = std::weak_ptr(alive_), id,
                                    then = std::move(then)](const Reply<Body>& reply) mutable {
    if (alive.expired()) {
      return;
    }
    if (reply) {
      then(*reply);
    } else {
      refused(reply.error(), id);
    }
  });
}

void Sync::on_disk(const std::string& id, std::function<Result<>(SaveFolder&, WallTime)> work,
                   std::function<void()> then) {
  const auto outcome = std::make_shared<Result<>>();
  hooks_.on_disk(
      [outcome, work = std::move(work)](SaveFolder& folder, WallTime now) {
        *outcome = work(folder, now);
        if (!*outcome && outcome->error().code != Error::Code::unavailable) {
          folder.notify(outcome->error().message);
        }
      },
      [this, alive = std::weak_ptr(alive_), id, outcome, then = std::move(then)] {
        if (alive.expired()) {
          return;
        }
        if (*outcome) {
          then ? then() : finish();
        } else if (outcome->error().code == Error::Code::unavailable) {
          fail(outcome->error().message);
        } else {
          skipped_[id] = Skip::unusable;
          finish();
        }
      });
}

void Sync::advance(const SaveList& saves, Instant now) {
  if (busy_ || unsupported_) {
    return;
  }
  if (session_.status() != Status::online) {
    // Meanwhile another computer may have the account.
    remote_.reset();
    resting_until_.reset();
    failed_ = false;
    behind_ = true;
    return;
  }
  if (std::exchange(failed_, false)) {
    resting_until_ = now + rest;
  } else if (resting_until_ && now >= *resting_until_) {
    resting_until_.reset();
    sent_.clear();
  }
  const Race* race = session_.race();
  const bool racing = race != nullptr && race->racing();
  if (!remote_) {
    if (!resting_until_ && !racing) {
      list();
    }
    return;
  }

  std::vector<Errand> errands = plan_sync(saves, *remote_, owner_);
  // A game that did not fit is let go once it needs no more room, as after its deletion.
  std::erase_if(skipped_, [&](const auto& game) {
    return game.second == Skip::quota && std::ranges::none_of(errands, [&](const Errand& errand) {
             return errand.kind == Errand::Kind::upload && errand.remote.id() == game.first;
           });
  });
  std::erase_if(errands,
                [&](const Errand& errand) { return skipped_.contains(errand.remote.id()); });
  behind_ = !errands.empty();
  const auto due = std::ranges::find_if(errands, [&](const Errand& errand) {
    return errand.kind != Errand::Kind::upload || hurried_ || !sent_.contains(errand.remote.id());
  });
  if (!sent_.empty() && !resting_until_) {
    resting_until_ = now + rest;
  }
  if (!behind_) {
    trouble_.clear();
  }
  if (due != errands.end() && !racing) {
    run(*due);
  }
}

void Sync::hurry() {
  hurried_ = true;
  hooks_.wake();
}

SyncStatus Sync::status() const {
  using enum SyncStatus::State;
  SyncStatus status{.most_games = static_cast<int>(quota_.games()), .most_bytes = quota_.bytes()};
  if (unsupported_) {
    status.state = unsupported;
  } else if (session_.status() != Status::online) {
    status.state = offline;
  } else if (!trouble_.empty()) {
    status.state = failing;
    status.trouble = trouble_;
  } else if (std::ranges::any_of(skipped_,
                                 [](const auto& game) { return game.second == Skip::quota; })) {
    status.state = full;
  } else {
    status.state = busy_ || behind_ ? working : level;
  }
  if (remote_) {
    for (const auto& [id, entry] : *remote_) {
      status.games += entry.stamp() == 0 ? 0 : 1;
      status.bytes += entry.size();
    }
  }
  return status;
}

void Sync::list() {
  busy_ = true;
  ask(request::list_saves(), {}, [this](const wire::SaveList& reply) {
    if (!within_quota(reply)) {
      fail("The server lists more than an account can hold.");
      return;
    }
    remote_.emplace();
    for (const wire::SaveEntry& entry : reply.saves()) {
      // The id names a file here, so the server's word is not enough.
      if (proto::is_game_id(entry.id()) && entry.size() <= proto::max_save_size) {
        remote_->emplace(entry.id(), entry);
      }
    }
    quota_ = reply.quota();
    skipped_.clear();
    finish();
  });
}

void Sync::run(const Errand& errand) {
  busy_ = true;
  const wire::SaveEntry& remote = errand.remote;
  switch (errand.kind) {
    case Errand::Kind::adopt:
      on_disk(remote.id(), [owner = owner_](SaveFolder& folder, WallTime) {
        return tethers::adopt_all(folder, owner);
      });
      break;
    case Errand::Kind::agree: record(remote); break;
    case Errand::Kind::delete_here:
      on_disk(remote.id(), [remote](SaveFolder& folder, WallTime now) {
        return tethers::accept_deletion(folder, remote, now);
      });
      break;
    case Errand::Kind::delete_there: erase(remote); break;
    case Errand::Kind::download: download(remote, {}); break;
    case Errand::Kind::upload: upload(remote); break;
  }
}

void Sync::erase(const wire::SaveEntry& remote) {
  ask(request::delete_save(remote, owner_.player), remote.id(),
      [this, id = remote.id()](const wire::SaveStored& reply) {
        std::erase_if(skipped_, [](const auto& game) { return game.second == Skip::quota; });
        wire::SaveEntry& deleted = (*remote_)[id];
        deleted.set_revision(reply.revision());
        deleted.clear_stamp();
        deleted.clear_size();
        record(deleted);
      });
}

void Sync::download(const wire::SaveEntry& remote, std::string so_far) {
  const std::size_t offset = so_far.size();
  ask(request::get_save(remote, offset), remote.id(),
      [this, remote, bytes = std::move(so_far)](const wire::SaveChunk& reply) mutable {
        // Only the listed size was counted against the quota.
        bytes.append(reply.chunk(), 0, remote.size() - bytes.size());
        if (!reply.chunk().empty() && bytes.size() < remote.size()) {
          download(remote, std::move(bytes));
          return;
        }
        on_disk(remote.id(), [remote, owner = owner_, bytes = std::move(bytes)](SaveFolder& folder,
                                                                                WallTime now) {
          return tethers::accept(folder, owner, remote, bytes, now);
        });
      });
}

void Sync::upload(const wire::SaveEntry& remote) {
  sent_.insert(remote.id());
  const auto offer = std::make_shared<tethers::Offer>();
  on_disk(
      remote.id(),
      [remote, offer](SaveFolder& folder, WallTime) {
        return tethers::offer(folder, remote, *offer);
      },
      [this, remote, offer] { offer->bytes.empty() ? finish() : send(remote, offer, 0); });
}

void Sync::send(const wire::SaveEntry& remote, const std::shared_ptr<tethers::Offer>& offer,
                std::size_t offset) {
  wire::PutSave put;
  put.set_id(remote.id());
  put.set_owner(owner_.player);
  put.set_replaces(remote.revision());
  put.set_stamp(static_cast<std::uint64_t>(offer->stamp));
  put.set_size(static_cast<std::uint32_t>(offer->bytes.size()));
  put.set_offset(static_cast<std::uint32_t>(offset));
  put.set_chunk(offer->bytes.substr(offset, proto::save_chunk_size));
  const std::size_t next = offset + put.chunk().size();
  ask(request::put_save(std::move(put)), remote.id(),
      [this, remote, offer, next](const wire::SaveStored& reply) {
        if (next < offer->bytes.size()) {
          send(remote, offer, next);
          return;
        }
        wire::SaveEntry& stored = (*remote_)[remote.id()] = remote;
        stored.set_revision(reply.revision());
        stored.set_stamp(static_cast<std::uint64_t>(offer->stamp));
        stored.set_size(static_cast<std::uint32_t>(next));
        record(stored);
      });
}

void Sync::record(const wire::SaveEntry& remote) {
  on_disk(remote.id(),
          [remote](SaveFolder& folder, WallTime) { return tethers::agree(folder, remote); });
}

void Sync::refused(const wire::Refusal& refusal, const std::string& id) {
  if (refusal.code() == wire::Refusal::QUOTA_FULL) {
    skipped_[id] = Skip::quota;
  } else if (refusal.code() == wire::Refusal::UNKNOWN_REQUEST) {
    unsupported_ = true;
    resting_until_.reset();
  } else {
    fail(refusal.message());
    return;
  }
  finish();
}

// The request may have taken effect, so the account is listed again.
void Sync::fail(std::string trouble) {
  trouble_ = std::move(trouble);
  failed_ = true;
  remote_.reset();
  finish();
}

void Sync::finish() {
  busy_ = false;
  hooks_.wake();
}

}  // namespace ninefold::client

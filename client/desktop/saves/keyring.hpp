#pragma once

#include <QString>
#include <functional>
#include <string>

#include "engine/result.hpp"

class QObject;

/// The system's keyring: the Secret Service or KWallet. It may ask the user to unlock it, so every
/// answer comes later, from the event loop, and not at all once `asker` is gone.
namespace ninefold::desktop::keyring {

/// `done` hears false where there is no keyring.
void store(const std::string& entry, const std::string& secret, QObject* asker,
           std::function<void(bool stored)> done);
/// A failure holds the keyring's own words.
void fetch(const std::string& entry, QObject* asker,
           std::function<void(const Result<std::string, QString>&)> done);
void erase(const std::string& entry);

}  // namespace ninefold::desktop::keyring

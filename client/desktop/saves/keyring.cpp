#include "client/desktop/saves/keyring.hpp"

#include <utility>

#include <qt6keychain/keychain.h>

namespace ninefold::desktop::keyring {
namespace {

// A job deletes itself when it has finished. It has no parent, as the keyring would call back into
// one that was deleted sooner.
template <class Job>
Job* keyring_job(const std::string& entry) {
  auto* job = new Job("Ninefold");
  job->setKey(QString::fromStdString(entry));
  return job;
}

}  // namespace

void store(const std::string& entry, const std::string& secret, QObject* asker,
           std::function<void(bool)> done) {
  auto* job = keyring_job<QKeychain::WritePasswordJob>(entry);
  job->setBinaryData(QByteArray::fromStdString(secret));
  QObject::connect(job, &QKeychain::Job::finished, asker,
                   [job, done = std::move(done)] { done(job->error() == QKeychain::NoError); });
  job->start();
}

void fetch(const std::string& entry, QObject* asker,
           std::function<void(const Result<std::string, QString>&)> done) {
  auto* job = keyring_job<QKeychain::ReadPasswordJob>(entry);
  QObject::connect(job, &QKeychain::Job::finished, asker, [job, done = std::move(done)] {
    if (job->error() == QKeychain::NoError) {
      done(job->binaryData().toStdString());
    } else {
      done(job->errorString());
    }
  });
  job->start();
}

void erase(const std::string& entry) {
  keyring_job<QKeychain::DeletePasswordJob>(entry)->start();
}

}  // namespace ninefold::desktop::keyring

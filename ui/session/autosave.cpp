#include "ui/session/autosave.h"

#include "core/io/files.h"

#include <QJsonDocument>
#include <QJsonObject>
#include <QUuid>

namespace kernelscope {

namespace {

QString lockOf(const QString& path) {
    return path + ".lock";
}

QString originFileOf(const QString& path) {
    return path + ".origin";
}

bool removeCopy(const QString& path) {
    QFile::remove(originFileOf(path));
    return QFile::remove(path);
}

void writeOrigin(const QString& path, const Autosave::Origin& origin) {
    const QString whole = origin.path.isEmpty() ? QString() : QFileInfo(origin.path).absoluteFilePath();
    writeFile(originFileOf(path),
              QJsonDocument(QJsonObject{{"path", whole}, {"takes_saves", origin.takesSaves}}).toJson());
}

// A copy may have none, and is whole without it.
Autosave::Origin readOrigin(const QString& path) {
    QFile file(originFileOf(path));
    const QJsonObject object =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray()).object();
    return {object["path"].toString(), object["takes_saves"].toBool()};
}

} // namespace

Autosave::Autosave(const QString& folder, const QString& ending, std::function<Unsaved()> unsaved)
    : unsaved_(std::move(unsaved)), folder_(folder),
      path_(folder_.filePath(QUuid::createUuid().toString(QUuid::WithoutBraces) + "." + ending)),
      lock_(lockOf(path_)) {
    delay_.setSingleShot(true);
    delay_.setInterval(700);
    connect(&delay_, &QTimer::timeout, this, &Autosave::write);
    writeSoon();
}

// The delay is not restarted by further edits, or a long drag would put it off for ever.
void Autosave::writeSoon() {
    if (!delay_.isActive()) {
        delay_.start();
    }
}

Autosave::~Autosave() {
    runner_.reset();
    for (const QString& path : adopted_ + QStringList{path_}) {
        removeCopy(path);
    }
}

void Autosave::write() {
    const Unsaved unsaved = unsaved_();
    if (unsaved.write && !lock_.isLocked() && folder_.mkpath(".")) {
        lock_.tryLock();
    }
    const auto work = [this, unsaved, adopted = adopted_](LatestJobRunner::Job& job) {
        if (unsaved.write) {
            unsaved.write(path_);
            writeOrigin(path_, unsaved.origin);
        }
        for (const QString& path : unsaved.write ? adopted : adopted + QStringList{path_}) {
            removeCopy(path);
        }
        job.post([this] { failing_ = false; });
    };
    runner_->submit(work, LatestJobRunner::Urgency::Wait);
}

void Autosave::fail(const QString& cause) {
    if (!std::exchange(failing_, true)) {
        emit failed(tr("Unsaved work would not survive a crash. %1").arg(cause));
    }
}

std::optional<Autosave::Orphan> Autosave::findOrphan() const {
    for (const QFileInfo& file :
         folder_.entryInfoList({"*." + QFileInfo(path_).suffix()}, QDir::Files, QDir::Time)) {
        QLockFile lock(lockOf(file.filePath()));
        lock.setStaleLockTime(0); // only the death of its holder frees it
        if (!adopted_.contains(file.filePath()) && lock.tryLock()) {
            return Orphan{file.filePath(), file.lastModified(), readOrigin(file.filePath())};
        }
    }
    return std::nullopt;
}

void Autosave::adopt(const Orphan& orphan) {
    adopted_ << orphan.path;
    write();
}

bool Autosave::discard(const Orphan& orphan) {
    return removeCopy(orphan.path);
}

bool Autosave::Orphan::maySaveToOrigin() const {
    const QFileInfo file(origin.path);
    return origin.takesSaves && file.exists() && file.lastModified() <= saved;
}

} // namespace kernelscope

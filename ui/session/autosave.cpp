#include "ui/session/autosave.h"

#include <QUuid>

namespace kernelscope {

namespace {

QString lockOf(const QString& path) {
    return path + ".lock";
}

} // namespace

Autosave::Autosave(const QString& folder, const QString& ending, std::function<Writer()> unsaved)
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
        QFile::remove(path);
    }
}

void Autosave::write() {
    const Writer writer = unsaved_();
    if (writer && !lock_.isLocked() && folder_.mkpath(".")) {
        lock_.tryLock();
    }
    const auto work = [this, writer, adopted = adopted_](LatestJobRunner::Job& job) {
        if (writer) {
            writer(path_);
        }
        for (const QString& path : writer ? adopted : adopted + QStringList{path_}) {
            QFile::remove(path);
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
            return Orphan{file.filePath(), file.lastModified()};
        }
    }
    return std::nullopt;
}

void Autosave::adopt(const Orphan& orphan) {
    adopted_ << orphan.path;
    write();
}

} // namespace kernelscope

#pragma once

#include "ui/session/latest_job_runner.h"

#include <QDateTime>
#include <QDir>
#include <QLockFile>
#include <QTimer>

namespace kernelscope {

/// Keeps a copy of unsaved work in a folder, and finds the copies of windows that never closed.
///
/// Each window holds a lock beside its copy. A copy whose lock nobody holds was left by a crash.
class Autosave : public QObject {
    Q_OBJECT

public:
    /// The file that the work came from, if any.
    struct Origin {
        QString path;
        bool takesSaves = false; ///< Save writes to it without asking
    };

    struct Orphan {
        QString path;
        QDateTime saved;
        Origin origin;

        /// Save may go to the origin without asking, since that has not changed after this copy was made.
        bool maySaveToOrigin() const;
    };

    struct Unsaved {
        /// Writes the work to a path, on any thread. It is null if all is saved.
        std::function<void(const QString& path)> write;
        Origin origin;
    };

    Autosave(const QString& folder, const QString& ending, std::function<Unsaved()> unsaved);
    /// A window that closes has asked about its work already, so its copy goes.
    ~Autosave() override;

    void writeSoon();
    /// The newest, or nothing.
    std::optional<Orphan> findOrphan() const;
    /// Removes it once this window's own copy is written, so that the work is on the disk at every moment.
    void adopt(const Orphan& orphan);
    static bool discard(const Orphan& orphan);
    bool isIdle() const { return !delay_.isActive() && runner_->isIdle(); }

signals:
    /// Once, until it has worked again.
    void failed(const QString& sentence);

private:
    void write();
    void fail(const QString& cause);

    std::function<Unsaved()> unsaved_;
    QDir folder_;
    QString path_;
    QLockFile lock_;
    QStringList adopted_;
    bool failing_ = false;
    QTimer delay_;
    std::unique_ptr<LatestJobRunner> runner_ =
        std::make_unique<LatestJobRunner>([this](const QString& cause) { fail(cause); });
};

} // namespace kernelscope

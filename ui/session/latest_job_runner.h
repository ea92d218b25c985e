#pragma once

#include "core/base/monitor.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>

#include <atomic>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>

namespace kernelscope {

/// Runs work off the UI thread: one job running, and at most one, the newest, waiting.
class LatestJobRunner : public QObject {
public:
    /// A job's link to the UI thread.
    class Job : public Monitor, public std::enable_shared_from_this<Job> {
    public:
        explicit Job(LatestJobRunner& runner) : runner_(runner) { age_.start(); }

        bool cancelled() const override { return cancelled_; }
        /// Runs `delivery` on the UI thread, unless the job is cancelled before then.
        void post(std::function<void()> delivery);
        /// The same, but it waits until the task has run, or the job is cancelled.
        void await(const std::function<void()>& task);

    private:
        friend class LatestJobRunner;

        LatestJobRunner& runner_;
        std::atomic<bool> cancelled_ = false;
        QElapsedTimer age_;
    };

    using Work = std::function<void(Job&)>;

    enum class Urgency {
        Replace, ///< the running job's answer is of no more use
        Follow,  ///< one of a stream, as in a drag: cancelling at every move would deliver nothing
        Wait,    ///< like Follow, but the running job is never given up as stale
    };

    /// Gets the cause, on the UI thread, of a job that threw anything but `Cancelled`.
    using FailureHandler = std::function<void(const QString& cause)>;

    explicit LatestJobRunner(FailureHandler onFailure, QThread::Priority priority = QThread::InheritPriority);
    ~LatestJobRunner() override;

    void submit(Work work, Urgency urgency);
    void cancel();
    bool isIdle() const { return running_ == nullptr; }

protected:
    void customEvent(QEvent* event) override;

private:
    void startWaiting();
    void runHandedWork();
    void send(std::function<void()> delivery);

    FailureHandler onFailure_;
    QThreadPool thread_;
    std::shared_ptr<Job> running_;
    Work waiting_;

    // All that passes between the threads goes through this mutex, and not through Qt's queues, which the
    // thread sanitizer cannot see into.
    std::mutex handover_;
    std::pair<std::shared_ptr<Job>, Work> handed_;
    std::deque<std::function<void()>> deliveries_;
};

} // namespace kernelscope

#include "ui/session/latest_job_runner.h"

namespace kernelscope {

void LatestJobRunner::Job::post(std::function<void()> delivery) {
    QMetaObject::invokeMethod(
        &runner_,
        [job = shared_from_this(), deliver = std::move(delivery)] {
            if (!job->cancelled()) {
                deliver();
            }
        },
        Qt::QueuedConnection);
}

LatestJobRunner::LatestJobRunner(QThread::Priority priority) {
    thread_.setThreadPriority(priority);
    thread_.setMaxThreadCount(1);
    thread_.setExpiryTimeout(-1);
}

LatestJobRunner::~LatestJobRunner() {
    cancel();
    thread_.waitForDone();
}

void LatestJobRunner::submit(Work work, Urgency urgency) {
    constexpr int staleAfterMs = 600;
    waiting_ = std::move(work);
    if (!running_) {
        startWaiting();
    } else if (urgency == Urgency::Replace ||
               (urgency == Urgency::Follow && running_->age_.hasExpired(staleAfterMs))) {
        running_->cancelled_ = true;
    }
}

void LatestJobRunner::cancel() {
    waiting_ = nullptr;
    if (running_) {
        running_->cancelled_ = true;
    }
}

void LatestJobRunner::startWaiting() {
    running_ = waiting_ ? std::make_shared<Job>(*this) : nullptr;
    if (!running_) {
        return;
    }
    thread_.start([this, job = running_, work = std::exchange(waiting_, nullptr)] {
        try {
            work(*job);
        } catch (const Cancelled&) { // NOLINT(bugprone-empty-catch): it has nothing to deliver
        }
        QMetaObject::invokeMethod(this, [this] { startWaiting(); }, Qt::QueuedConnection);
    });
}

} // namespace kernelscope
